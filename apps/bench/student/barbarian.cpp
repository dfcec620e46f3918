#include "barbarian.hpp"

#include <iostream>

Barbarian::Barbarian(std::string name) : Character("Barbarian", name, 0, 12) {}

int Barbarian::attack() const {
  const int total = roll(6) + roll(6);
  std::cout << "  " << name << " rolls " << total << "." << std::endl;
  return total;
}
