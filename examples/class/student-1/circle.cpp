// An example submission that is right.
#include <algorithm>
#include <iostream>
#include <string>
#include <vector>

struct Player {
  std::string name;
};

class CircleList {
  std::vector<Player> seats;  // in the order of their turns

 public:
  std::size_t size() const { return seats.size(); }
  void add(const Player& player) { seats.insert(seats.begin(), player); }

  void remove(const std::string& name) {
    auto found = std::find_if(seats.begin(), seats.end(), [&](const Player& it) { return it.name == name; });
    if (found != seats.end()) seats.erase(found);
  }

  const Player& advance() {
    std::rotate(seats.begin(), seats.begin() + 1, seats.end());
    return seats.back();
  }
};

class Game {
  CircleList circle;

  void play(std::size_t turns) {
    while (circle.size() > 0 && turns-- > 0) std::cout << circle.advance().name << " takes a turn.\n";
  }

 public:
  void run() {
    for (std::string word, name; std::cin >> word && word != "QUIT";) {
      if (word == "ADD" && std::cin >> name && circle.size() < 20) circle.add({name});
      if (word == "REMOVE" && std::cin >> name) circle.remove(name);
      if (word == "PLAY") play(1);
      if (word == "PLAYROUND") play(circle.size());
    }
  }
};

int main() { Game().run(); }
