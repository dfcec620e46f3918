#include "tournament.hpp"

#include <iostream>

#include "line.hpp"
#include "menu.hpp"

static Line askLineup(const std::string& team) {
  const std::vector<std::string> types{"Vampire", "Barbarian", "Blue Men", "Medusa", "Harry Potter"};
  const int attackSides[] = {6, 6, 10, 6, 6}, armor[] = {1, 0, 3, 3, 0}, strength[] = {18, 12, 12, 8, 10};
  Line lineup;
  for (int left = askNumber("How many fighters on team " + team + "? ", 10); left > 0; left--) {
    const int type = choose(types);
    const std::string name = askLine("Name: ");
    lineup.addBack(std::make_unique<Character>(types[type], name, attackSides[type], armor[type], strength[type]));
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
