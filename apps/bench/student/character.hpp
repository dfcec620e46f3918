// A tournament as a student would lay it out, a class to a file. The benchmark compiles it and checks it.
#pragma once
#include <string>

class Character {
 public:
  Character(std::string type, std::string name, int attackSides, int armor, int strength);
  int attack() const;
  void defend(int attack);
  void recover();
  bool isDefeated() const { return strength <= 0; }
  const std::string type, name;

 private:
  const int attackSides, armor, maximum;
  int strength;
};
