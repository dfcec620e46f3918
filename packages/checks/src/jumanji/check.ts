import { seededDice } from '@parlor/dice';
import { Acquaintance } from '../conversation/acquaintance.js';
import { Conversation, type Outcome } from '../conversation/conversation.js';
import { wordMaker } from '../conversation/made-up-words.js';
import { confusion, exitCodeNote, harmlessExitCode, judgeEnding } from '../conversation/outcome.js';
import { asChecks, cannotTell, fail, pass, worstOf } from '../report.js';
import type { CheckOptions, Judgement, Report } from '../report.js';
import type { Runner } from '../visit.js';
import { isDeckSound, judgeDeck } from './judge-deck.js';
import { judgePaths } from './judge-paths.js';
import { judgePlayers, judgeRepeat } from './judge-players.js';
import { judgeTurns, wasNotReshuffled } from './judge-turns.js';
import { PlantedDeck } from './planted-deck.js';
import { Printout } from './printout.js';
import { CARDS_FILE, Table } from './table.js';

/** The deck of each run: a usual one, the largest, and some that run out within the twelve turns. */
const DECK_SIZES = [20, 20, 50, 5, 6, 7];
/** The run in which the second player asks for the first one's colour. */
const REPEATING_RUN = 1;
/** No run starts once so long has gone on hangs. */
const MOST_SECONDS_HUNG = 15;

interface Run {
  readonly table: Table;
  readonly outcome: Outcome;
  readonly printout: Printout;
  readonly hasFinished: boolean;
}

/** Runs someone's phase 1 driver on planted decks, and judges it. */
export async function checkJumanji(run: Runner, options: CheckOptions): Promise<Report> {
  const runs = await playRuns(run, options);
  // Turns that follow the players' entry show that our guesses were right.
  const isUnderstood =
    runs.every(({ table }) => !table.hasGuessed) ||
    runs.some(({ printout }) => printout.turns.length > 0);
  const over = (judge: (run: Run) => Judgement | undefined): Judgement | undefined =>
    worstOf(
      runs.map((it) => {
        const found = judge(it);
        return found?.result === 'fail' && !isUnderstood ? confusion(it.outcome) : found;
      }),
    );
  const isWhole = ({ hasFinished, table }: Run): boolean =>
    hasFinished && table.names.length > 1 && !table.triesRepeatedColour;
  const hasDeck = (it: Run): boolean => it.hasFinished || it.printout.turns.length > 0;

  const ends = over(({ hasFinished, outcome }) =>
    hasFinished ? pass('It never crashed, hung or flooded.') : judgeEnding(outcome, isUnderstood),
  );
  const untold = cannotTell('No run got far enough to show it.');
  const turns = over((it) =>
    isWhole(it) ? judgeTurns(it.printout, isDeckSound(it.printout)) : undefined,
  );
  const checks = {
    players:
      over((it) =>
        it.table.triesRepeatedColour
          ? judgeRepeat(it.table, it.hasFinished)
          : judgePlayers(it.table, it.outcome, it.hasFinished),
      ) ?? untold,
    paths:
      over((it) =>
        hasDeck(it) && it.table.names.length > 0 && !it.table.triesRepeatedColour
          ? judgePaths(it.printout)
          : undefined,
      ) ?? untold,
    deck: over((it) => (hasDeck(it) ? judgeDeck(it.printout) : undefined)) ?? untold,
    turns: worstOf([turns, judgeReshuffles(runs.filter(isWhole))]) ?? untold,
    ends: ends ?? untold,
  };
  return {
    checks: asChecks(checks),
    notes: exitCodeNote(runs.filter((it) => it.hasFinished).map((it) => it.outcome)),
    tried: `It was run on ${runs.length} ${runs.length === 1 ? 'deck' : 'decks'}.`,
    notChecked:
      'Not checked: the fairness of the dice and the shuffle, the rescue die, lives, and the classes inside.',
  };
}

async function playRuns(run: Runner, options: CheckOptions): Promise<Run[]> {
  const { seed, timeout, onProgress } = options;
  const known = new Acquaintance(options);
  const makeWord = wordMaker(seededDice(seed));
  const runs: Run[] = [];
  let seconds = 0;
  for (const [at, size] of DECK_SIZES.entries()) {
    const deck = new PlantedDeck(size, makeWord);
    // One more than is needed shows a program that takes too many.
    const table = new Table([...'ABCDE'].map(makeWord), at === REPEATING_RUN);
    const outcome = await run(new Conversation(table, known).hold(), {
      timeout,
      files: { [CARDS_FILE]: deck.file },
    });
    const printout = new Printout(table.output, table.names, deck);
    const hasFinished =
      outcome.ending.kind === 'exited' ||
      (harmlessExitCode(outcome) !== undefined && printout.turns.length > 0);
    runs.push({ table, outcome, printout, hasFinished });
    onProgress?.(runs.length / DECK_SIZES.length);
    const isHopeless = at === 0 && ['lost', 'not-started'].includes(outcome.ending.kind);
    if (
      isHopeless ||
      (outcome.ending.kind === 'hung' && (seconds += outcome.seconds) > MOST_SECONDS_HUNG)
    )
      break;
  }
  return runs;
}

/** One deck may come round in the same order by chance, but not all of them. */
function judgeReshuffles(runs: readonly Run[]): Judgement | undefined {
  const repeats = runs.flatMap(({ printout }) => wasNotReshuffled(printout) ?? []);
  if (repeats.length < 2 || !repeats.every(Boolean)) return undefined;
  return fail(
    'When a short deck ran out, its cards came again in the same order. It should be reshuffled.',
  );
}
