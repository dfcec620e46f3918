import { tournamentChecker } from '@parlor/checks/tournament';
import type { Assignment, Expectations } from '@parlor/grader';
import { loadRules, type RulesFlags } from './rules.js';

interface AssignmentFlags extends RulesFlags {
  readonly rates?: boolean;
}

const POINTS = {
  build: 10,
  setup: 7,
  names: 3,
  pairings: 30,
  pile: 20,
  result: 10,
  again: 10,
  ends: 10,
};
const POINTS_WITH_RATES = { ...POINTS, pairings: 25, pile: 15, rates: 10 };

/** The assignment has students write their own queue and stack. */
const EXPECTED: Expectations = {
  classes: ['Character'],
  files: ['makefile', '.pdf'],
  forbidden: [
    ...['queue', 'stack', 'deque', 'list', 'forward_list', 'priority_queue'].map(
      (it) => `std::${it}`,
    ),
    ...['LinkedList', 'ArrayDeque', 'Stack'].map((it) => `java.util.${it}`),
    'collections.deque',
    'queue.Queue',
  ],
};

export async function assignmentFor(flags: AssignmentFlags): Promise<Assignment> {
  const { rates } = flags;
  return {
    id: 'tournament',
    checker: tournamentChecker(await loadRules(flags), rates),
    rubric: { points: { ...(rates ? POINTS_WITH_RATES : POINTS), memory: 0 }, expected: EXPECTED },
    newerChecks: ['names'],
    notRun: rates ? {} : { rates: 'The win rates are checked only with --rates.' },
  };
}
