// Sums up all the games. One fault should fail one check, and the smallest game should show it.
import { confusion } from '../conversation/outcome.js';
import { cannotTell, pass, worstOf, type Judgement } from '../report.js';
import { judgePairings, judgeResult, judgeSweeps } from './judge-fights.js';
import { judgeAgain, judgeEnds, judgeSetUp, leftOversIn } from './judge-menus.js';
import { judgeLastRound, judgePile } from './judge-pile.js';
import { pileOf } from './pile.js';
import type { Run } from './read-runs.js';
import type { Reading } from './reading.js';
import type { TypeMenu } from './types.js';

type Judge = (reading: Reading) => Judgement | undefined;

interface GameInRun {
  readonly reading: Reading;
  readonly run: Run;
}

const UNTOLD = cannotTell('No game could be followed far enough to show it.');

const sizeOf = ({ game }: Reading): number => game.names.length;

export function judgeRuns(runs: readonly Run[], types: TypeMenu): Record<string, Judgement> {
  const games = runs
    .flatMap((run) => run.readings.map((reading) => ({ reading, run })))
    .sort((one, other) => sizeOf(one.reading) - sizeOf(other.reading));
  const setUps = games.map(({ reading, run }) => judgeSetUp(reading, run));
  // Leftovers and a faulty set-up would upset the fights too.
  const sound = games.filter(
    ({ reading }, at) => !leftOversIn(reading.game) && (setUps[at]?.result ?? 'pass') === 'pass',
  );
  const ends =
    worstOf(runs.toSorted((one, other) => sizeOf(one.last) - sizeOf(other.last)).map(judgeEnds)) ??
    UNTOLD;
  const fights = judgeFights(sound, types);
  // With no failure to account for it, it was a prompt that kept the games from showing anything.
  const doubted = runs.find(
    ({ outcome }) => outcome.doubt && ends.result === 'pass' && worstOf(setUps)?.result === 'pass',
  );
  if (doubted && fights.pairings === UNTOLD)
    fights.pairings = confusion(doubted.outcome, UNTOLD.reason);
  return {
    setup: worstOf(setUps) ?? (ends.result === 'cannot-tell' ? ends : UNTOLD),
    ...fights,
    again: worstOf(runs.map(judgeAgain)) ?? UNTOLD,
    ends,
  };
}

function judgeFights(games: readonly GameInRun[], types: TypeMenu): Record<string, Judgement> {
  const explained = games
    .map(({ reading }) => reading)
    .filter((it) => it.isExplained && sizeOf(it) > 2);
  const isUsual = (holds: (reading: Reading) => boolean): boolean =>
    2 * explained.filter(holds).length > explained.length;

  const lastRound: Judge = isUsual((it) => pileOf(it)?.isRight === true)
    ? judgeLastRound
    : (): undefined => undefined;
  const sweeps = judgeSweeps(explained);
  const pairings =
    worstOf([overAll(games, judgePairings), sweeps, overAll(games, lastRound)]) ?? UNTOLD;
  const areWrong = pairings.result === 'fail';
  const pile = overAll(
    games.filter(({ run }) => run.isFollowed),
    (it) => (lastRound(it) ? undefined : judgePile(it, types, areWrong)),
  );
  // A winner who is wrongly dropped looks like a wrong announcement, but only now and then.
  const isSideEffect =
    areWrong && (!!sweeps || !isUsual((it) => judgeResult(it)?.result === 'fail'));
  const unannounced = games.some(({ reading }) => reading.isExplained)
    ? pass('No winner is shown to be wrongly announced.')
    : UNTOLD;
  return {
    pairings,
    pile: pile ?? UNTOLD,
    result: (isSideEffect ? undefined : overAll(games, judgeResult)) ?? unannounced,
  };
}

function overAll(games: readonly GameInRun[], judge: Judge): Judgement | undefined {
  const found = games.map(({ reading, run }) => {
    const judgement = judge(reading);
    if (judgement?.result === 'fail' && !run.isUnderstood) return confusion(run.outcome);
    if (judgement?.result === 'cannot-tell' && reading.game.hasLateGuess)
      return confusion(run.outcome, judgement.reason);
    // A duel alone would pass any program.
    return judgement?.result === 'pass' && sizeOf(reading) < 3 ? undefined : judgement;
  });
  return worstOf(found);
}
