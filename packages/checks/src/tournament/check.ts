import { seededDice } from '@parlor/dice';
import { HouseRules } from '@parlor/tournament';
import { confusion } from '../conversation/outcome.js';
import { asChecks, cannotTell, pass, worstOf } from '../report.js';
import type { CheckOptions, Judgement, Report } from '../report.js';
import type { Runner } from '../visit.js';
import { checkRates } from './duels.js';
import { judgePairings, judgeResult } from './judge-fights.js';
import { judgeAgain, judgeEnds, judgeSetUp, leftOversIn, type Run } from './judge-menus.js';
import { hasRightPile, judgeLastRound, judgePile } from './judge-pile.js';
import { notesOn } from './notes.js';
import { planRuns } from './plans.js';
import { playRuns, type Played } from './play-runs.js';
import { Program } from './program.js';
import { Reading } from './reading.js';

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
  const judgements = judgeRuns(runs, program);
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

/** Reads every game. Fighters may have been taken team by team or in turns, so the likelier is kept. */
function readRuns(played: readonly Played[], { types }: Program): Run[] {
  const readAll = (isInTurns: boolean): Reading[][] =>
    played.map(({ games }) => games.map((game) => new Reading(game, types, isInTurns)));
  const roundsSeen = (all: Reading[][]): number =>
    all.flat().reduce((sum, { closest }) => sum + (closest[0]?.seen ?? 0), 0);
  const byTeam = readAll(false);
  const isSettled = byTeam.flat().every(({ isExplained, game }) => isExplained || !game.isOver);
  const inTurns = isSettled ? byTeam : readAll(true);
  const all = roundsSeen(inTurns) > roundsSeen(byTeam) ? inTurns : byTeam;

  // A guess was right if it has ever led to a legal tournament.
  const proven = new Set(
    all.flat().flatMap(({ isExplained, game }) => (isExplained ? [...game.guesses] : [])),
  );
  return played.map(({ games, outcome, planned }, at) => {
    const readings = all[at] ?? [];
    const isUnderstood = games.every(({ guesses }) =>
      [...guesses].every((guess) => proven.has(guess)),
    );
    return { readings, last: readings.at(-1) as Reading, outcome, planned, isUnderstood };
  });
}

function judgeRuns(runs: readonly Run[], { types }: Program): Record<string, Judgement> {
  const games = runs
    .flatMap((run) => run.readings.map((reading) => ({ reading, run })))
    .sort((one, other) => one.reading.game.names.length - other.reading.game.names.length);
  // Leftovers and a faulty set-up would upset the other checks too, and one fault should cost one.
  const sound = games.filter(
    ({ reading, run }) =>
      !leftOversIn(reading.game) && (judgeSetUp(reading, run)?.result ?? 'pass') === 'pass',
  );
  const overGames = (judge: (reading: Reading) => Judgement | undefined): Judgement | undefined =>
    worstOf(
      sound.map(({ reading, run }) => {
        const found = judge(reading);
        if (found?.result === 'fail' && !run.isUnderstood) return confusion(run.outcome);
        // A duel alone would pass any program.
        return found?.result === 'pass' && reading.game.names.length < 3 ? undefined : found;
      }),
    );

  const smallFirst = runs.toSorted(
    (one, other) => one.last.game.names.length - other.last.game.names.length,
  );
  const ends = worstOf(smallFirst.map(judgeEnds));
  const trustsPile = sound.some(
    ({ reading }) => reading.game.names.length > 2 && hasRightPile(reading),
  );
  const lastRoundOf = (reading: Reading): Judgement | undefined =>
    trustsPile ? judgeLastRound(reading) : undefined;
  const pairings = overGames((reading) => lastRoundOf(reading) ?? judgePairings(reading));
  // A winner who is wrongly dropped looks like a wrong announcement, but only now and then.
  const results = sound.flatMap(({ reading }) => judgeResult(reading)?.result ?? []);
  const isSideEffect =
    pairings?.result === 'fail' &&
    2 * results.filter((it) => it === 'fail').length < results.length;
  const untold = cannotTell('No game got far enough to show it.');
  const isFollowed = sound.some(({ reading }) => reading.isExplained);
  return {
    setup:
      worstOf(games.map(({ reading, run }) => judgeSetUp(reading, run))) ??
      (ends?.result === 'cannot-tell' ? ends : untold),
    pairings: pairings ?? untold,
    pile:
      overGames((reading) =>
        lastRoundOf(reading) ? undefined : judgePile(reading, types, pairings?.result === 'fail'),
      ) ?? untold,
    result:
      overGames((reading) => (isSideEffect ? undefined : judgeResult(reading))) ??
      (isFollowed ? pass('No winner is shown to be wrongly announced.') : untold),
    again: worstOf(runs.map(judgeAgain)) ?? untold,
    ends: ends ?? untold,
  };
}
