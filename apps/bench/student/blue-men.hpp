#pragma once
#include "character.hpp"

class BlueMen : public Character {
 public:
  explicit BlueMen(std::string name);
  int attack() const override;
};
