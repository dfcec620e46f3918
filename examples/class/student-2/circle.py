# An example submission with a fault: REMOVE takes away everyone of that name.
import sys

seats = []
for line in sys.stdin:
    command, _, name = line.strip().partition(" ")
    if command == "QUIT":
        break
    if command == "ADD" and len(seats) < 20:
        seats.insert(0, name)
    if command == "REMOVE":
        seats = [seat for seat in seats if seat != name]
    turns = {"PLAY": min(1, len(seats)), "PLAYROUND": len(seats)}.get(command, 0)
    for _ in range(turns):
        print(seats[0], "takes a turn.")
        seats.append(seats.pop(0))
