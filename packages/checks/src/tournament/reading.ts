// Asks which legal tournaments explain what a program printed.
import { mentionsIn, type Mention } from '../conversation/made-up-words.js';
import { isOver, type Game } from './game.js';
import { isSamePair, sightingsIn, type Meeting, type Sighting } from './sightings.js';
import { everyTournament, type Lineups, type Round } from './tournaments.js';
import { typeMentionsIn, type TypeNames } from './types.js';

/** Past this there are too many tournaments to list. A check asks for 10 at most. */
const MOST_FIGHTERS = 12;

/** How far one tournament agrees with the sightings. */
export interface Fit {
  readonly rounds: readonly Round[];
  /** The number of sightings, from the first, that it explains. */
  readonly explained: number;
  /** The number of its rounds that were seen by then. */
  readonly seen: number;
}

/** How a program's output has to be read. */
export interface Habits {
  /** It takes a fighter for each team in turn. */
  readonly isInTurns?: boolean;
  /** Its rounds show no names, so a type stands for its fighter, in a game where all differ. */
  readonly isByType?: boolean;
}

/** One game's output, held against the rules. */
export class Reading {
  /** The number of fighters. */
  readonly count: number;
  readonly hasRepeats: boolean;
  readonly isByType: boolean;
  readonly lineups: Lineups;
  readonly sightings: readonly Sighting[];
  readonly meetings: readonly Meeting[];
  /** The tournaments that explain the most. */
  readonly closest: readonly Fit[];
  /** Those that explain every meeting, and whose every round was seen. */
  readonly explanations: readonly (readonly Round[])[];

  constructor(
    readonly game: Game,
    readonly types: TypeNames,
    { isInTurns = false, isByType = false }: Habits = {},
  ) {
    this.count = isByType ? game.types.length : game.names.length;
    this.hasRepeats = new Set(game.types).size < game.types.length;
    this.isByType = isByType;
    this.lineups = lineupsOf(game, this.count, isInTurns);
    this.sightings = sightingsIn(game.fights, this.mentionsIn(game.fights), this.lineups.A, types);
    this.meetings = this.sightings.filter((sighting) => sighting.kind === 'meeting');
    const { A, B } = this.lineups;
    const isPlayable = A.length > 0 && B.length > 0 && this.count <= MOST_FIGHTERS;
    this.closest = bestFits(isPlayable ? everyTournament(this.lineups) : [], this.meetings);
    this.explanations = this.closest
      .filter((fit) => isWhole(fit, this.meetings))
      // The first rounds of a game that was cut short may look like a whole sweep.
      .filter(({ rounds }) => isOver(game) || rounds.length > Math.min(A.length, B.length))
      .map(({ rounds }) => rounds);
  }

  get isExplained(): boolean {
    return this.explanations.length > 0;
  }

  /** The first fight that no legal tournament leads to. */
  get stray(): Meeting | undefined {
    return this.closest[0] && this.meetings[this.closest[0].explained];
  }

  /** The fights that surely happened, each once. */
  get sureMeetings(): Meeting[] {
    const sure = this.meetings.filter(({ isSure }) => isSure);
    return sure.filter(({ pair }, at) => !isSamePair(pair, sure[at - 1]?.pair));
  }

  /** Where some of the game's output speaks of its fighters. */
  mentionsIn(text: string, isByType: boolean = this.isByType): Mention[] {
    const byType = isByType && !this.hasRepeats ? typeMentionsIn(text, this.game.types) : [];
    return [...mentionsIn(text, this.game.names), ...byType].sort((a, b) => a.start - b.start);
  }

  nameOf(who: number): string {
    return (this.isByType ? this.game.types : this.game.names)[who] ?? '';
  }

  /** The lineups, as a student would type them in again. */
  describe(): string {
    const { names, types } = this.game;
    const fighter = (who: number): string =>
      names[who] ? `${names[who]} (${types[who]})` : `${types[who]}`;
    const teams = Object.entries(this.lineups).map(
      ([team, lineup]) => `  Team ${team}: ${lineup.map(fighter).join(', ')}`,
    );
    const which = this.game.oldNames.length > 0 ? ', as the second of a run' : '';
    return [`The smallest game found that shows it${which}:`, ...teams].join('\n');
  }
}

function lineupsOf(game: Game, count: number, isInTurns: boolean): Lineups {
  const [all, sizeOfA] = [[...new Array<void>(count).keys()], sizeOfTeamA(game, count)];
  const paired = 2 * Math.min(sizeOfA, all.length - sizeOfA);
  const isOnA = (who: number): boolean => {
    if (!isInTurns) return who < sizeOfA;
    return who < paired ? who % 2 === 0 : 2 * sizeOfA > all.length;
  };
  return { A: all.filter(isOnA), B: all.filter((who) => !isOnA(who)) };
}

function sizeOfTeamA({ sizes: [first, second], teamEnds }: Game, count: number): number {
  if (first === undefined) return teamEnds[0] ?? Math.ceil(count / 2);
  const wasTotal = second === undefined && count === first;
  return wasTotal ? Math.ceil(first / 2) : first;
}

export function isWhole({ rounds, explained, seen }: Fit, sightings: readonly Sighting[]): boolean {
  return explained === sightings.length && seen === rounds.length;
}

export function bestFits(
  tournaments: readonly (readonly Round[])[],
  sightings: readonly Sighting[],
): Fit[] {
  const fits = tournaments.map((rounds) => fit(rounds, sightings));
  const most = Math.max(...fits.map(({ explained }) => explained));
  return fits.filter(({ explained }) => explained === most);
}

/** Follows the sightings through the rounds. An unsure meeting may start the next round, or be nothing. */
function fit(rounds: readonly Round[], sightings: readonly Sighting[]): Fit {
  let places = [0];
  for (const [explained, sighting] of sightings.entries()) {
    const next = [...new Set(places.flatMap((seen) => placesAfter(sighting, seen, rounds)))];
    if (next.length === 0) return { rounds, explained, seen: Math.max(...places) };
    places = next;
  }
  return { rounds, explained: sightings.length, seen: Math.max(...places) };
}

/** How many rounds may have been seen after this sighting, if `seen` had been before it. */
function placesAfter(sighting: Sighting, seen: number, rounds: readonly Round[]): number[] {
  const current = rounds[seen - 1];
  if (sighting.kind === 'claim') return sighting.winner === current?.loser ? [] : [seen];

  const is = (round: Round | undefined): boolean => isSamePair(sighting.pair, round?.pair);
  // The fight under way is named again and again, and any earlier one may be recalled.
  const isRecap = rounds.slice(0, seen).some(is);
  const places = !sighting.isSure || isRecap ? [seen] : [];
  if (is(rounds[seen])) places.push(seen + 1);
  // A program may list the first fights in advance, and then start on them.
  const isPreview = (): boolean =>
    new Set(rounds.slice(0, seen).flatMap(({ pair }) => pair)).size === 2 * seen;
  if (seen > 1 && is(rounds[0]) && isPreview()) places.push(1);
  return places;
}
