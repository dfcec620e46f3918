// A right tournament that never flushes, and takes its types by word.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

int main(void) {
  srand(time(0));
  for (char again = 'y'; again == 'y'; scanf(" %c", &again)) {
    char names[2][64][32], *pile[20];
    int front[2] = {0, 0}, back[2], fallen = 0;
    for (int team = 0; team < 2; team++) {
      printf("Size of side %d (max 10): ", team + 1);
      scanf("%d", &back[team]);
      for (int at = 0; at < back[team]; at++) {
        printf("Class [vampire/barbarian/bluemen/medusa/harrypotter]: ");
        scanf("%*s");
        printf("Call it what? ");
        scanf(" %31[^\n]", names[team][at]);
      }
    }
    while (front[0] < back[0] && front[1] < back[1]) {
      int winner = rand() % 2;
      printf("%s takes on %s\nWinner: %s\n", names[0][front[0]], names[1][front[1]], names[winner][front[winner]]);
      strcpy(names[winner][back[winner]++], names[winner][front[winner]]);
      pile[fallen++] = names[!winner][front[!winner]];
      front[0]++, front[1]++;
    }
    printf("The fallen:\n");
    while (fallen > 0) printf("  %s\n", pile[--fallen]);
    printf("Another game? y/n ");
  }
}
