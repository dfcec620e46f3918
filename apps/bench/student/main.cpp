#include "menu.hpp"
#include "tournament.hpp"

int main() {
  for (const char* play = "Play"; choose({play, "Exit"}) == 0; play = "Play again") playTournament();
}
