#include "harry-potter.hpp"

#include <iostream>

HarryPotter::HarryPotter(std::string name) : Character("Harry Potter", name, 0, 10) {}

int HarryPotter::attack() const {
  const int total = roll(6) + roll(6);
  std::cout << "  " << name << " rolls " << total << "." << std::endl;
  return total;
}
