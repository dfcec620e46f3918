import { checkCircle } from '@parlor/checks/circle';
import type { Examiner } from '../../grading/assignment.js';
import { checksOf } from './describe-fault.js';

/** How `parlor grade circle` marks. */
export const EXAMINER: Examiner = {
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
  },
  expected: { classes: ['Game', 'CircleList', 'Player'], files: [], forbidden: [] },
  check: async (run, { seed, timeout }) => {
    const report = await checkCircle(run, { seed, timeout });
    // Feedback gives the reason above the evidence, which need not start with it again.
    const checks = checksOf(report).map((check) => ({
      ...check,
      evidence: check.evidence.replace(`${check.reason}\n`, '').trimStart(),
    }));
    return { checks, notes: report.notes };
  },
};
