#pragma once
#include "character.hpp"

class Barbarian : public Character {
 public:
  explicit Barbarian(std::string name);
  int attack() const override;
};
