#pragma once
#include "character.hpp"

class HarryPotter : public Character {
 public:
  explicit HarryPotter(std::string name);
  int attack() const override;
};
