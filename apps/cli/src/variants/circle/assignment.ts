import { CIRCLE_CHECKER } from '@parlor/checks/circle';
import type { Assignment } from '@parlor/grader';

export const ASSIGNMENT: Assignment = {
  id: 'circle',
  checker: CIRCLE_CHECKER,
  classesWithoutIo: ['Game'],
  rubric: {
    points: {
      build: 10,
      examples: 20,
      joins: 10,
      removals: 10,
      duplicates: 10,
      refills: 10,
      limit: 10,
      mixed: 10,
      wording: 5,
      ends: 5,
      memory: 0,
    },
    byHand: [],
    latePercent: 0,
    expected: { classes: ['Game', 'CircleList', 'Player'], files: [], forbidden: [] },
  },
};
