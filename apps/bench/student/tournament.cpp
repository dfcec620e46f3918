#include "tournament.hpp"

#include <iostream>

#include "barbarian.hpp"
#include "blue-men.hpp"
#include "harry-potter.hpp"
#include "line.hpp"
#include "medusa.hpp"
#include "menu.hpp"
#include "vampire.hpp"

static std::unique_ptr<Character> create(int type, const std::string& name) {
  if (type == 0) return std::make_unique<Vampire>(name);
  if (type == 1) return std::make_unique<Barbarian>(name);
  if (type == 2) return std::make_unique<BlueMen>(name);
  if (type == 3) return std::make_unique<Medusa>(name);
  return std::make_unique<HarryPotter>(name);
}

static Line askLineup(const std::string& team) {
  const std::vector<std::string> types{"Vampire", "Barbarian", "Blue Men", "Medusa", "Harry Potter"};
  Line lineup;
  for (int left = askNumber("How many fighters on team " + team + "? ", 10); left > 0; left--) {
    const int type = choose(types);
    const std::string name = askLine("Name: ");
    lineup.addBack(create(type, name));
  }
  return lineup;
}

void playTournament() {
  Line lineups[] = {askLineup("A"), askLineup("B")}, pile;
  while (!lineups[0].isEmpty() && !lineups[1].isEmpty()) {
    std::unique_ptr<Character> fronts[] = {lineups[0].removeFront(), lineups[1].removeFront()};
    std::cout << fronts[0]->name << " vs. " << fronts[1]->name << std::endl;
    int striker = 1;
    do {
      striker = 1 - striker;
      fronts[1 - striker]->defend(fronts[striker]->attack());
    } while (!fronts[1 - striker]->isDefeated());
    std::cout << fronts[striker]->name << " won!" << std::endl;
    fronts[striker]->recover();
    lineups[striker].addBack(std::move(fronts[striker]));
    pile.addFront(std::move(fronts[1 - striker]));
  }
  if (askLine("Show the losers? (y/n) ") == "y") pile.print();
}
