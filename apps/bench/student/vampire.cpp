#include "vampire.hpp"

#include <iostream>

Vampire::Vampire(std::string name) : Character("Vampire", name, 1, 18) {}

int Vampire::attack() const {
  const int total = roll(12);
  std::cout << "  " << name << " rolls " << total << "." << std::endl;
  return total;
}
