#pragma once
#include "character.hpp"

class Vampire : public Character {
 public:
  explicit Vampire(std::string name);
  int attack() const override;
};
