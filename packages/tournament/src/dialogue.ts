import type { Dice } from '@parlor/dice';
import { ask, menuReader, readName, readYesOrNo, type Dialogue } from '@parlor/transducer';
import type { TournamentEvent, TournamentView } from './events.js';
import {
  createCharacter,
  defaultNamer,
  FIGHTER_TYPES,
  readType,
  type LineupEntry,
} from './roster.js';
import { readTeamSize, TEAMS, type Team } from './team.js';
import { Tournament } from './tournament.js';

const DETAILS: ReadonlySet<TournamentEvent['kind']> = new Set([
  'fight-started',
  'strike',
  'recovered',
]);

/** What the tournament game asks, and in which order. */
export class TournamentDialogue {
  readonly #dice: Dice;
  readonly #isVerbose: boolean;
  #tournament: Tournament = new Tournament();

  constructor(dice: Dice, isVerbose: boolean) {
    this.#dice = dice;
    this.#isVerbose = isVerbose;
  }

  get view(): TournamentView {
    return this.#tournament.view;
  }

  /** The assignment's menu: any number of tournaments, each set up by questions. */
  *menu(): Dialogue<TournamentEvent> {
    yield { kind: 'opened' };
    let wantsToPlay = yield* askToPlay('Play');
    while (wantsToPlay) {
      this.#tournament = new Tournament();
      yield* this.#askForLineups();
      yield* this.#fight();
      if (yield* askToShowPile()) yield* this.#showPile();
      wantsToPlay = yield* askToPlay('Play again');
    }
  }

  /** One tournament, with no questions. */
  *withLineup(lineup: readonly LineupEntry[]): Dialogue<TournamentEvent> {
    for (const entry of lineup) this.#tournament.enter(createCharacter(entry));
    yield* this.#fight();
    yield* this.#showPile();
  }

  *#askForLineups(): Dialogue<TournamentEvent> {
    const sizes = { A: yield* askForSize('A'), B: yield* askForSize('B') };
    yield { kind: 'types-shown' };

    const nextDefaultName = defaultNamer();
    for (const team of TEAMS) {
      for (let place = 1; place <= sizes[team]; place++) {
        const text = `Team ${team}, fighter ${place} of ${sizes[team]}. Type (1-${FIGHTER_TYPES.length} or its name):`;
        const type = yield* ask({ kind: 'type', text, choices: FIGHTER_TYPES }, readType);
        const name = yield* askForName(nextDefaultName(type));
        this.#tournament.enter(createCharacter({ team, type, name }));
      }
    }
  }

  *#fight(): Dialogue<TournamentEvent> {
    yield { kind: 'started', sizes: this.#tournament.sizes };
    for (const event of this.#tournament.play(this.#dice)) {
      if (this.#isVerbose || !DETAILS.has(event.kind)) yield event;
    }
  }

  *#showPile(): Dialogue<TournamentEvent> {
    yield { kind: 'pile-shown' };
    for (const [index, fighter] of this.view.losers.entries()) {
      yield { kind: 'loser-shown', place: index + 1, fighter };
    }
  }
}

function askToPlay(label: 'Play' | 'Play again'): Dialogue<never, boolean> {
  const choices = [label, 'Exit'] as const;
  const read = menuReader('The choice', choices, { 'Play again': ['Play', 'again'] });
  const text = `\n1. ${label}\n2. Exit\nChoose 1 or 2:`;
  return ask({ kind: 'menu', text, choices, mayEnd: true }, (line) => read(line) === label);
}

function askForSize(team: Team): Dialogue<never, number> {
  return ask({ kind: 'team-size', text: `How many fighters on Team ${team}?` }, readTeamSize);
}

function askForName(offered: string): Dialogue<never, string> {
  return ask({ kind: 'name', text: `Name [${offered}]:`, choices: [offered] }, (line) =>
    readName(line || offered),
  );
}

function askToShowPile(): Dialogue<never, boolean> {
  return ask(
    { kind: 'show-pile', text: '\nShow the loser pile? (y/n)', choices: ['y', 'n'], mayEnd: true },
    readYesOrNo,
  );
}
