import { seededDice } from '@parlor/dice';
import { HouseRules } from '@parlor/tournament';
import { asChecks, cannotTell, type CheckOptions, type Report } from '../report.js';
import type { Runner } from '../visit.js';
import { checkRates } from './duels.js';
import { judgeRuns } from './judge-runs.js';
import { notesOn } from './notes.js';
import { planRuns } from './plans.js';
import { playRuns } from './play-runs.js';
import { Program } from './program.js';
import { readRuns } from './read-runs.js';

const NOT_CHECKED =
  'the score, recovery, the rolls, a dead fighter who is called the winner, and how the program is built inside';

export interface TournamentCheckOptions extends CheckOptions {
  readonly rules?: HouseRules;
  /** Whether to hold its win rates against the exact odds. */
  readonly rates?: boolean;
}

/** Plays someone's tournament program, and judges it. */
export async function checkTournament(
  run: Runner,
  options: TournamentCheckOptions,
): Promise<Report> {
  const { seed, rules = new HouseRules(), rates = false, onProgress = (): void => {} } = options;
  const program = new Program(run, rules.types, options);
  const firstPart = rates ? 0.1 : 1;
  const played = await playRuns(program, planRuns(rules.types, seededDice(seed)), (share) =>
    onProgress(firstPart * share),
  );
  const runs = readRuns(played, program);
  const judgements = judgeRuns(runs, program.types);
  if (rates) {
    const isPlayable = judgements.setup?.result === 'pass';
    judgements.rates = isPlayable
      ? await checkRates(program, rules, (share) => onProgress(firstPart + (1 - firstPart) * share))
      : cannotTell('No duel was played, as no game could be set up.');
  }
  const games = played.flatMap((it) => it.games).filter(({ isOver }) => isOver).length;
  return {
    checks: asChecks(judgements),
    notes: notesOn(runs),
    tried: `It played ${games} ${games === 1 ? 'game' : 'games'} to the end, in ${runs.length} ${runs.length === 1 ? 'run' : 'runs'}.`,
    notChecked: `Not checked: ${rates ? '' : 'the fighters’ stats (add --rates), '}${NOT_CHECKED}.`,
  };
}
