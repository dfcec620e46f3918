// A tournament as a student would lay it out, a class to a file. The benchmark compiles it and checks it.
#pragma once
#include <string>

class Character {
 public:
  Character(std::string type, std::string name, int armor, int strength);
  virtual ~Character() = default;
  virtual int attack() const = 0;
  void defend(int attack);
  void recover();
  bool isDefeated() const { return strength <= 0; }
  const std::string type, name;

 protected:
  static int roll(int sides);

 private:
  const int armor, maximum;
  int strength;
};
