# A right tournament with lettered menus, that stops before each round.
import random

while input("[P]lay or [Q]uit: ") == "P":
    size = int(input("Fighters per team: "))
    teams, pile = ([], []), []
    for team in teams:
        for _ in range(size):
            team.append(input("Name: "))
            input("a) Medusa  b) Vampire  c) Harry Potter  d) Blue Men  e) Barbarian\n? ")
    while all(teams):
        input("<press return>")
        fronts, winner = [team.pop(0) for team in teams], random.randrange(2)
        print(fronts[winner], "beats", fronts[1 - winner])
        teams[winner].append(fronts[winner])
        pile.insert(0, fronts[1 - winner])
    if input("List the casualties? [y/N] ") == "y":
        print(", ".join(pile))
