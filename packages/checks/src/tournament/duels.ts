import { duelTable, type HouseRules } from '@parlor/tournament';
import { confusion } from '../conversation/outcome.js';
import { cannotTell, type Judgement } from '../report.js';
import type { Game, Plan } from './game.js';
import { pileOf } from './pile.js';
import type { Program } from './program.js';
import { judgeRates, type Duel } from './rates.js';
import { Reading } from './reading.js';

const MOST_DUELS = 10_000;
const MOST_SECONDS = 60;

/** `rates`: plays duel after duel in one run, as a new run within a second may repeat the last. */
export async function checkRates(
  program: Program,
  rules: HouseRules,
  onProgress: (share: number) => void,
): Promise<Judgement> {
  const table = duelTable(rules, () => {});
  const isSolved = (...pair: string[]): boolean => {
    const [row = 0, column = 0] = pair.map((type) => rules.types.indexOf(type));
    return !Number.isNaN(table[row]?.[column]);
  };
  const { offered } = program.types;
  const plans = offered.flatMap((a) =>
    offered.filter((b) => isSolved(a, b)).map((b): Plan => ({ sizes: [1, 1], types: [a, b] })),
  );

  const duels: Duel[] = [];
  let [begun, unread] = [0, 0];
  const { last, outcome } = await program.play({
    next(seconds) {
      const share = Math.max(begun / MOST_DUELS, seconds / MOST_SECONDS);
      onProgress(share);
      return share < 1 && unread < plans.length + duels.length
        ? plans[begun++ % plans.length]
        : undefined;
    },
    record(game) {
      const winner = winnerOf(game, program);
      if (winner === undefined) unread++;
      else duels.push({ types: game.types as [string, string], winner });
    },
  });

  if (last.names.length > 2)
    return cannotTell('It does not allow teams of one, so no duel could be played.');
  if (outcome.ending.kind === 'lost' && duels.length < plans.length) return confusion(outcome);
  // To leave out the unread duels would bend the rates, if one type's wins are the unreadable ones.
  if (unread > 1)
    return cannotTell(`In ${unread} duels it did not show one winner, by name or by the pile.`);
  if (duels.length < plans.length && last.replies.exit === 0)
    return cannotTell('It stopped after a few duels. The rates need many, through "play again".');
  return judgeRates(duels, rules.types, table);
}

function winnerOf(game: Game, { types }: Program): number | undefined {
  if (!game.isOver || game.names.length !== 2 || game.types.length !== 2) return undefined;
  const reading = new Reading(game, types, false);
  const losers = pileOf(reading)?.listed ?? [];
  if (losers.length === 1) return 1 - (losers[0] as number);
  return reading.sightings.findLast((sighting) => sighting.kind === 'claim')?.winner;
}
