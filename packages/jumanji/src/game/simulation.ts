import type { Dice, Simulation } from '@parlor/dice';
import type { CardData } from '../card.js';
import { CardDeck } from '../card-deck.js';
import { deckOf } from '../formats/cards-schema.js';
import { setUp, type Board } from '../rules/board.js';
import { bot, checkSkill, DEFAULT_SKILL } from '../rules/bot.js';
import type { JumanjiEvent } from '../rules/events.js';
import { playTurns } from '../rules/turns.js';
import { botsOnly } from './seating.js';

/** Which bot games to play. */
export interface JumanjiSimulationOptions {
  readonly cards: readonly CardData[];
  /** From 2 to 4. */
  readonly players: number;
  /** A bot's chance of solving a riddle. The default is 0.5. */
  readonly skill?: number;
}

/** Many games, counted. */
export interface JumanjiTally {
  readonly runs: number;
  /** By seat. */
  readonly wins: readonly number[];
  readonly jungleWins: number;
  /** At index n, how many games took n turns. */
  readonly gamesByTurns: readonly number[];
}

// A block lasts some milliseconds. Changing this changes what a seed gives.
const GAMES_PER_BLOCK = 1000;

/** Games among bots, played by the real rules with nobody watching. Throws a `Refusal`. */
export function jumanjiSimulation({
  cards,
  players,
  skill = DEFAULT_SKILL,
}: JumanjiSimulationOptions): Simulation<JumanjiTally> {
  const seats = botsOnly(players);
  const inFileOrder = deckOf(cards).cards;
  checkSkill(skill);

  function play(runs: number, dice: Dice): JumanjiTally {
    const chooser = bot(skill, dice);
    const deck = new CardDeck(inFileOrder);
    const wins = seats.map(() => 0);
    const gamesByTurns: number[] = [];
    let jungleWins = 0;

    for (let run = 0; run < runs; run++) {
      const { winner, turns } = playToEnd(setUp(seats, () => chooser, deck, dice));
      if (winner) wins[winner.seat]!++;
      else jungleWins++;
      while (gamesByTurns.length <= turns) gamesByTurns.push(0);
      gamesByTurns[turns]!++;
    }
    return { runs, wins, jungleWins, gamesByTurns };
  }

  return { runsPerBlock: GAMES_PER_BLOCK, play, add };
}

function playToEnd(board: Board): Extract<JumanjiEvent, { kind: 'finished' }> {
  for (const event of playTurns(board)) {
    if ('kind' in event && event.kind === 'finished') return event;
  }
  throw new Error('A game of Jumanji stopped without finishing.');
}

function add(one: JumanjiTally, other: JumanjiTally): JumanjiTally {
  return {
    runs: one.runs + other.runs,
    wins: addByIndex(one.wins, other.wins),
    jungleWins: one.jungleWins + other.jungleWins,
    gamesByTurns: addByIndex(one.gamesByTurns, other.gamesByTurns),
  };
}

function addByIndex(first: readonly number[], second: readonly number[]): number[] {
  const length = Math.max(first.length, second.length);
  return Array.from({ length }, (_, at) => (first[at] ?? 0) + (second[at] ?? 0));
}
