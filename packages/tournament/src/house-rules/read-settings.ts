import type { Finding } from '@parlor/input';
import { OUR_RECOVERY, type RecoveryRule } from '../characters/recovery.js';
import { readFirstRule } from '../first-striker.js';
import { OUR_SCORING, type Scoring } from '../scoring.js';
import { readRoster } from './read-roster.js';
import { Place, Section } from './section.js';
import type { Rules } from './settings.js';
import {
  readAmount,
  readBase,
  readCount,
  readFlag,
  readPercentage,
  readRounding,
  readScore,
} from './values.js';

/** Reads settings from anywhere. The rules are of no use if any finding is an error. */
export function readSettings(settings: unknown): { rules: Rules; findings: readonly Finding[] } {
  const place = new Place([]);
  const top = new Section(place, 'top', settings);
  const rules = {
    first: top.get('first', readFirstRule) ?? 'coin',
    scoring: readScoring(new Section(place.at('score'), 'score', top.raw('score'))),
    recovery: readRecovery(new Section(place.at('recovery'), 'recovery', top.raw('recovery'))),
    roster: readRoster(place.at('fighters'), top.raw('fighters')),
  };
  return { rules, findings: place.findings };
}

function readScoring(section: Section<'score'>): Scoring {
  const [win, loss] = (['win', 'loss'] as const).map((key) =>
    section.has(key) ? section.get(key, readScore) : OUR_SCORING[key],
  );
  if (win === undefined || loss === undefined) return OUR_SCORING;
  if (win <= loss) {
    section.place.report(`A win (${win}) must score more than a loss (${loss}); change one.`);
  }
  return { win, loss };
}

function readRecovery(section: Section<'recovery'>): RecoveryRule {
  const inPercent: RecoveryRule = {
    amount: section.get('percent', readPercentage) ?? OUR_RECOVERY.amount,
    of: section.get('of', readBase) ?? OUR_RECOVERY.of,
    round: section.get('round', readRounding) ?? OUR_RECOVERY.round,
    atLeast: section.get('at_least', readCount) ?? OUR_RECOVERY.atLeast,
    isCapped: section.get('capped', readFlag) ?? OUR_RECOVERY.isCapped,
  };
  const points = section.get('points', readAmount);
  if (points === undefined) return inPercent;

  if (section.has('percent')) section.place.report('It has both percent and points; keep one.');
  for (const key of ['of', 'round'] as const) {
    if (section.has(key)) section.place.at(key).report('It has no effect with points.', 'warning');
  }
  return { ...inPercent, amount: points, of: 'points' };
}
