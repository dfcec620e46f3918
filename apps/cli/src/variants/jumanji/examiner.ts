import type { Report } from '@parlor/checks';
import { checkJumanji, readJumanjiAnswers } from '@parlor/checks/jumanji';
import type { Examiner } from '../../grading/assignment.js';

/** How a driver is checked, and how `parlor grade jumanji` marks. */
export const EXAMINER: Examiner<Report> = {
  points: { build: 10, players: 20, paths: 20, deck: 20, turns: 20, ends: 10 },
  expected: { classes: ['card', 'cardDeck', 'path', 'player'], files: [], forbidden: [] },
  readAnswers: readJumanjiAnswers,
  check: checkJumanji,
};
