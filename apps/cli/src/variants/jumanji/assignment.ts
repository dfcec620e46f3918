import { JUMANJI_CHECKER } from '@parlor/checks/jumanji';
import type { Assignment } from '@parlor/grader';

export const ASSIGNMENT: Assignment = {
  id: 'jumanji',
  checker: JUMANJI_CHECKER,
  rubric: {
    points: { build: 10, players: 20, paths: 20, deck: 20, turns: 20, ends: 10 },
    expected: { classes: ['card', 'cardDeck', 'path', 'player'], files: [], forbidden: [] },
  },
};
