#pragma once
#include "character.hpp"

class Medusa : public Character {
 public:
  explicit Medusa(std::string name);
  int attack() const override;
};
