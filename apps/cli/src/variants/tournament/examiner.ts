import type { Report } from '@parlor/checks';
import { checkTournament, readTournamentAnswers } from '@parlor/checks/tournament';
import type { Examiner, Expectations } from '../../grading/assignment.js';
import { loadRules, type RulesFlags } from './rules.js';

export interface ExaminerFlags extends RulesFlags {
  readonly rates?: boolean;
}

const POINTS = { build: 10, setup: 10, pairings: 30, pile: 20, result: 10, again: 10, ends: 10 };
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

/** How the tournament is checked, and how `parlor grade tournament` marks. */
export async function examinerFor(flags: ExaminerFlags): Promise<Examiner<Report>> {
  const rules = await loadRules(flags);
  const { rates } = flags;
  return {
    points: rates ? POINTS_WITH_RATES : POINTS,
    expected: EXPECTED,
    notRun: rates ? {} : { rates: 'The win rates are checked only with --rates.' },
    readAnswers: (bytes, remark) => readTournamentAnswers(bytes, remark, rules.types),
    check: (run, options) => checkTournament(run, { ...options, rules, rates }),
  };
}
