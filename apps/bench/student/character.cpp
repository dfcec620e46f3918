#include "character.hpp"

#include <iostream>
#include <random>

int Character::roll(int sides) {
  static std::mt19937 generator{std::random_device{}()};
  return std::uniform_int_distribution<>(1, sides)(generator);
}

Character::Character(std::string type, std::string name, int armor, int strength)
    : type(type), name(name), armor(armor), maximum(strength), strength(strength) {}

void Character::defend(int attack) {
  const int damage = attack - roll(6) - armor;
  if (damage > 0) strength -= damage;
  std::cout << "  " << name << " is down to " << strength << " strength." << std::endl;
}

void Character::recover() { strength += (maximum - strength) / 2; }
