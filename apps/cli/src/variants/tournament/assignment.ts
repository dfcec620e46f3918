import { tournamentChecker } from '@parlor/checks/tournament';
import type { Assignment, Expectations, Part } from '@parlor/grader';
import { GUIDES } from './guides.js';
import { loadRules, type RulesFlags } from './rules.js';

interface AssignmentFlags extends RulesFlags {
  readonly rates?: boolean;
}

/** These and `BY_HAND` follow the assignment's own sheet, which has no points for a build. */
const POINTS = {
  build: 0,
  setup: 7,
  names: 3,
  pairings: 15,
  pile: 10,
  result: 10,
  again: 5,
  ends: 5,
};
const POINTS_WITH_RATES = { ...POINTS, pairings: 10, rates: 5 };
const BY_HAND: readonly Part[] = [
  { name: 'style', worth: 10 },
  { name: 'containers', worth: 10 },
  { name: 'recovery', worth: 10 },
  { name: 'reflection', worth: 15 },
];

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

const IMPLIED_POINTS = {
  build: 10,
  setup: 10,
  pairings: 30,
  pile: 20,
  result: 10,
  again: 10,
  ends: 10,
} as const;

export async function assignmentFor(flags: AssignmentFlags): Promise<Assignment> {
  const { rates } = flags;
  return {
    id: 'tournament',
    checker: tournamentChecker(await loadRules(flags), rates),
    rubric: {
      points: { ...(rates ? POINTS_WITH_RATES : POINTS), memory: 0 },
      byHand: BY_HAND,
      latePercent: 0,
      expected: EXPECTED,
    },
    impliedPoints: { ...IMPLIED_POINTS, ...(rates && { pairings: 25, pile: 15, rates: 10 }) },
    guides: GUIDES,
    newerChecks: ['names'],
    notRun: rates ? {} : { rates: 'The win rates are checked only with --rates.' },
  };
}
