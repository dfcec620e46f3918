import { chanceInterval, meanInterval, meanOf, type Interval } from '@parlor/dice';
import {
  DEFAULT_SKILL,
  jumanjiSimulation,
  readSeatCount,
  readSkill,
  type JumanjiSimulationOptions,
  type JumanjiTally,
} from '@parlor/jumanji';
import { readFlag } from '../../console/commands/flags.js';
import type { Output } from '../../console/output.js';
import { workerBeside } from '../../console/simulating/block-player.js';
import type { SimulateFlags } from '../../console/simulating/flags.js';
import { commonJson, heading, outcomeTable } from '../../console/simulating/report.js';
import { runSimulation, type Results } from '../../console/simulating/run-simulation.js';
import { histogram } from './histogram.js';
import { loadDeck } from './load-deck.js';

export interface SimulateGameFlags extends SimulateFlags {
  readonly cards?: string;
  readonly players?: string;
  readonly skill?: string;
}

const DEFAULT_PLAYERS = 4;
const DEFAULT_RUNS = 50_000;

/** `parlor jumanji simulate`. */
export async function simulateGames(flags: SimulateGameFlags, output: Output): Promise<void> {
  const input = {
    players: readFlag('--players', flags.players, readSeatCount) ?? DEFAULT_PLAYERS,
    skill: readFlag('--skill', flags.skill, readSkill) ?? DEFAULT_SKILL,
    cards: (await loadDeck(flags.cards)).toJSON().cards,
  };
  const worker = workerBeside(import.meta.url, 'jumanji-worker');
  const job = { simulation: jumanjiSimulation(input), worker, input, defaultRuns: DEFAULT_RUNS };
  const results = await runSimulation(job, flags);
  if (flags.json) await output.printJson(asJson(input, results));
  else await output.print(inWords(input, results, output.isTerminal ? '█' : '#'));
}

function asJson({ skill }: JumanjiSimulationOptions, results: Results<JumanjiTally>): object {
  const { runs, wins, jungleWins, gamesByTurns } = results.tally;
  const intervalOf = (count: number): Interval => chanceInterval(count, runs);
  const intervals = {
    wins: wins.map(intervalOf),
    jungleWins: intervalOf(jungleWins),
    meanTurns: meanInterval(gamesByTurns) ?? null,
  };
  const meanTurns = meanOf(gamesByTurns);
  return { ...commonJson(results), skill, wins, jungleWins, meanTurns, gamesByTurns, intervals };
}

function inWords(
  { players, skill, cards }: JumanjiSimulationOptions,
  results: Results<JumanjiTally>,
  ink: string,
): string {
  const { runs, wins, jungleWins, gamesByTurns } = results.tally;
  const seats = wins.map((count, seat) => [`Seat ${seat + 1} wins`, count] as const);
  const interval = meanInterval(gamesByTurns)?.map((end) => end.toFixed(2));
  const within = interval ? ` (95% interval ${interval.join(' to ')})` : '';
  return [
    `${heading(results, 'game')}\nPlayers: ${players} bots of skill ${skill}. Cards in the deck: ${cards.length}.`,
    outcomeTable([...seats, ['The jungle wins', jungleWins]], runs),
    `A game takes ${meanOf(gamesByTurns).toFixed(2)} turns on average${within}.`,
    histogram(gamesByTurns, ink),
  ].join('\n\n');
}
