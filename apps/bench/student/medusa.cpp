#include "medusa.hpp"

#include <iostream>

Medusa::Medusa(std::string name) : Character("Medusa", name, 3, 8) {}

int Medusa::attack() const {
  const int total = roll(6) + roll(6);
  std::cout << "  " << name << " rolls " << total << "." << std::endl;
  return total;
}
