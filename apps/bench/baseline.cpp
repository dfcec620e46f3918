// Speed baseline: the tournament's rules played die by die in plain, optimised C++ on one core.
//   g++ -O2 -o baseline baseline.cpp && ./baseline 1000000
// It plays examples/five-a-side.csv that many times and prints one line of JSON.
#include <algorithm>
#include <chrono>
#include <cstdint>
#include <cstdio>
#include <cstdlib>

static uint64_t state = 1;
static int die(int sides) {  // splitmix64, scaled to 1..sides
  uint64_t z = state += 0x9e3779b97f4a7c15;
  z = (z ^ (z >> 30)) * 0xbf58476d1ce4e5b9;
  z = (z ^ (z >> 27)) * 0x94d049bb133111eb;
  return 1 + int(((z ^ (z >> 31)) >> 32) * sides >> 32);
}
static int roll(int count, int sides) {
  int total = 0;
  while (count--) total += die(sides);
  return total;
}

enum Ability { None, Charm, Mob, Glare, Hogwarts };
struct Fighter { int attackDice, attackSides, defenseDice, armor, strength, maximum; Ability ability; };
static const Fighter vampire{1, 12, 1, 1, 18, 18, Charm}, barbarian{2, 6, 2, 0, 12, 12, None},
    blueMen{2, 10, 3, 3, 12, 12, Mob}, medusa{2, 6, 1, 3, 8, 8, Glare}, harry{2, 6, 2, 0, 10, 10, Hogwarts};

static bool kills(const Fighter &attacker, Fighter &defender) {
  if (defender.ability == Charm && die(2) == 1) return false;
  int attack = roll(attacker.attackDice, attacker.attackSides);
  int dice = defender.ability == Mob ? (defender.strength + 3) / 4 : defender.defenseDice;
  if (attacker.ability == Glare && attack == 12) defender.strength = 0;
  else defender.strength -= std::max(0, attack - roll(dice, 6) - defender.armor);
  if (defender.strength > 0) return false;
  if (defender.ability != Hogwarts) return true;
  defender.strength = defender.maximum = 20;
  defender.ability = None;
  return false;
}

int main(int argc, char **argv) {
  long runs = argc > 1 ? atol(argv[1]) : 1000000, fights = 0, winsA = 0;
  auto start = std::chrono::steady_clock::now();
  for (long run = 0; run < runs; run++) {
    Fighter queue[2][16] = {{vampire, barbarian, blueMen, medusa, harry}, {harry, medusa, blueMen, barbarian, vampire}};
    int head = 0, tail[2] = {5, 5};
    for (; head < tail[0] && head < tail[1]; head++, fights++) {
      int side = die(2) - 1;
      while (!kills(queue[side][head], queue[1 - side][head])) side = 1 - side;
      Fighter &winner = queue[side][tail[side]++] = queue[side][head];
      winner.strength += ((winner.maximum - winner.strength) * die(10) + 9) / 10;
    }
    winsA += head < tail[0];
  }
  double seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
  printf("{\"runs\":%ld,\"a\":%.6f,\"fightsPerSecond\":%.0f,\"runsPerSecond\":%.0f}\n", runs, double(winsA) / runs,
         fights / seconds, runs / seconds);
}
