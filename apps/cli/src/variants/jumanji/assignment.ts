import { JUMANJI_CHECKER } from '@parlor/checks/jumanji';
import type { Assignment } from '@parlor/grader';

export const ASSIGNMENT: Assignment = {
  id: 'jumanji',
  checker: JUMANJI_CHECKER,
  newerChecks: ['names', 'dice'],
  impliedPoints: { build: 10, players: 20, paths: 20, deck: 20, turns: 20, ends: 10 },
  rubric: {
    points: {
      build: 10,
      players: 15,
      names: 5,
      paths: 20,
      deck: 20,
      turns: 15,
      dice: 5,
      ends: 10,
      memory: 0,
    },
    byHand: [],
    latePercent: 0,
    expected: { classes: ['card', 'cardDeck', 'path', 'player'], files: [], forbidden: [] },
  },
};
