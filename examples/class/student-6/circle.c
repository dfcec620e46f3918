/* An example submission with a fault: its turns are right, and its wording is not. */
#include <stdio.h>
#include <string.h>

enum { SEATS = 20, LETTERS = 32 };
static char seats[SEATS + 1][LETTERS];
static int count;

static void leave(int seat) { memmove(seats[seat], seats[seat + 1], (size_t)(count-- - seat) * LETTERS); }

static void take_turn(void) {
  printf("%s Takes A Turn!\n", seats[0]);
  strcpy(seats[count], seats[0]);
  leave(0);
  count++;
}

int main(void) {
  char word[LETTERS], name[LETTERS];
  while (scanf("%31s", word) == 1 && strcmp(word, "QUIT") != 0) {
    if (strcmp(word, "ADD") == 0 && scanf("%31s", name) == 1 && count < SEATS) {
      memmove(seats[1], seats[0], (size_t)count++ * LETTERS);
      strcpy(seats[0], name);
    }
    if (strcmp(word, "REMOVE") == 0 && scanf("%31s", name) == 1) {
      int seat = 0;
      while (seat < count && strcmp(seats[seat], name) != 0) seat++;
      if (seat < count) leave(seat);
    }
    if (strcmp(word, "PLAY") == 0 && count > 0) take_turn();
    if (strcmp(word, "PLAYROUND") == 0)
      for (int turn = 0; turn < count; turn++) take_turn();
  }
  return 0;
}
