#include "blue-men.hpp"

#include <iostream>

BlueMen::BlueMen(std::string name) : Character("Blue Men", name, 3, 12) {}

int BlueMen::attack() const {
  const int total = roll(10) + roll(10);
  std::cout << "  " << name << " rolls " << total << "." << std::endl;
  return total;
}
