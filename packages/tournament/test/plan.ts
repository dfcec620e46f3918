// The cases in the reflection's test tables. plan.test.ts runs them, and so does making the PDF.
import { scriptedDice, seededDice } from '@parlor/dice';
import { fight } from '../src/fight.js';
import {
  Barbarian,
  BlueMen,
  HarryPotter,
  LinkedQueue,
  LinkedStack,
  Medusa,
  Tournament,
  tournamentGame,
  Vampire,
  type Character,
  type Team,
} from '../src/index.js';

export interface PlannedCase {
  readonly input: string;
  readonly expected: string;
  /** Runs the case, and says what happened in the words of `expected`. */
  readonly observe: () => string;
}

type Type = new (name: string, team: Team) => Character;

function fighter(Type: Type, strength?: number): Character {
  const made = new Type('Sam', 'A');
  if (strength) made.condition = { ...made.condition, strength };
  return made;
}

const strengthOf = ({ condition }: Character): string =>
  `strength ${condition.strength} of ${condition.maximum}`;

/** One attack, on dice that must roll exactly `faces`. */
function strike(Attacker: Type, defender: Character, ...faces: number[]): string {
  const dice = scriptedDice(faces);
  const { damage } = defender.defend(fighter(Attacker).attack(dice), dice);
  dice.assertSpent();
  return `Damage ${damage}; ${strengthOf(defender)}`;
}

/** Each fight of Medusas is won by a Glare, from the team whose letter comes next in `winners`. */
const glares = (winners: string): number[] =>
  [...winners].flatMap((team) => [team === 'A' ? 1 : 2, 6, 6, 1]);

function medusas(names: string, winners: string): { rounds: string; pile: string; end: string } {
  const tournament = new Tournament();
  for (const name of names.split(' ')) tournament.enter(new Medusa(name, name[0] as Team));
  const events = [...tournament.play(scriptedDice(glares(winners)))];
  const pairs = events.flatMap((event) => (event.kind === 'fight-won' ? event.fighters : []));
  const ends = events.filter((event) => event.kind === 'finished');
  return {
    rounds: pairs.map(({ A, B }) => `${A.name}-${B.name}`).join(', '),
    pile: tournament.view.losers.map(({ name }) => name).join(', '),
    end: ends.map(({ score, result }) => `${score.A} to ${score.B}: ${result}`).join(),
  };
}

/** Types at the menu, and says how many answers were refused and where the game then stands. */
function atMenu(typed: string, winners: string = ''): string {
  const game = tournamentGame.create({}, () => scriptedDice(glares(winners)));
  const refused = typed.split(' ').filter((line) => game.send(line).kind === 'refused');
  const refusals = refused.length > 0 ? `Refuses ${refused.length} answers. ` : '';
  if (!game.question) return `${refusals}The program ends.`;
  const pile = game.view.losers.length > 0 ? 'with the old pile' : 'with an empty pile';
  return `${refusals}Asks "${game.question.text}", ${pile}.`;
}

const planned = (input: string, expected: string, observe: () => string): PlannedCase => ({
  input,
  expected,
  observe,
});
const ONE_GAME = '1 1 1 Medusa Ann Medusa Bea n';

export const TEST_PLAN: Readonly<Record<string, PlannedCase>> = {
  Damage: planned(
    'Attack 10 on Medusa, who rolls 2 and has armor 3',
    'Damage 5; strength 3 of 8',
    () => strike(Barbarian, fighter(Medusa), 5, 5, 2),
  ),
  'A weak blow': planned(
    'Attack 2 on a Barbarian, who rolls 12',
    'Damage 0; strength 12 of 12',
    () => strike(Barbarian, fighter(Barbarian), 1, 1, 6, 6),
  ),
  Defeat: planned(
    'Attack 12 on a Barbarian at strength 5, who rolls 2',
    'Damage 10; strength 0 of 12',
    () => strike(Barbarian, fighter(Barbarian, 5), 6, 6, 1, 1),
  ),
  Charm: planned('Attack 12 on a Vampire, who wins the coin', 'Damage 0; strength 18 of 18', () =>
    strike(Barbarian, fighter(Vampire), 6, 6, 1),
  ),
  Mob: planned(
    'Attack 12 on Blue Men at strength 8, whose two dice show 3',
    'Damage 3; strength 5 of 12',
    () => strike(Barbarian, fighter(BlueMen, 8), 6, 6, 3, 3),
  ),
  Glare: planned('Medusa rolls 12 at fresh Blue Men', 'Damage 12; strength 0 of 12', () =>
    strike(Medusa, fighter(BlueMen), 6, 6),
  ),
  Hogwarts: planned('Attack 12 on Harry, who rolls 2', 'Damage 10; strength 20 of 20', () =>
    strike(Barbarian, fighter(HarryPotter), 6, 6, 1, 1),
  ),
  'Glare, Charm': planned(
    'Medusa rolls 12 at a Vampire, who wins the coin',
    'Damage 0; strength 18 of 18',
    () => strike(Medusa, fighter(Vampire), 6, 6, 1),
  ),
  'Glare, Harry': planned('Medusa rolls 12 at Harry', 'Damage 10; strength 20 of 20', () =>
    strike(Medusa, fighter(HarryPotter), 6, 6),
  ),
  Recovery: planned(
    'A Barbarian at strength 1 rolls 5 on the d10',
    'Heals 6; strength 7 of 12',
    () => {
      const winner = fighter(Barbarian, 1);
      return `Heals ${winner.recover(scriptedDice([5])).healed}; ${strengthOf(winner)}`;
    },
  ),
  'Win rate': planned(
    '10,000 fights in which a Vampire strikes first at a Barbarian',
    'The Vampire wins 77%',
    () => {
      const dice = seededDice(1);
      const wins = Array.from({ length: 10_000 }, () =>
        [...fight(new Vampire('V', 'A'), new Barbarian('B', 'B'), dice)].at(-1),
      ).filter((last) => last?.attacker.team === 'A');
      return `The Vampire wins ${Math.round(wins.length / 100)}%`;
    },
  ),
  Queue: planned('Add 1, 2, 3, and take two', '1, 2', () => {
    const queue = new LinkedQueue<number>();
    for (const item of [1, 2, 3]) queue.enqueue(item);
    return `${queue.dequeue()}, ${queue.dequeue()}`;
  }),
  Stack: planned('Add 1, 2, 3, and take two', '3, 2', () => {
    const stack = new LinkedStack<number>();
    for (const item of [1, 2, 3]) stack.push(item);
    return `${stack.pop()}, ${stack.pop()}`;
  }),
  Rounds: planned(
    'A1 A2 A3 against B1 B2, won by A, B, B, A',
    'A1-B1, A2-B2, A3-B2, A1-B2',
    () => medusas('A1 A2 A3 B1 B2', 'ABBA').rounds,
  ),
  'Loser pile': planned(
    'The same tournament',
    'B2, A3, A2, B1',
    () => medusas('A1 A2 A3 B1 B2', 'ABBA').pile,
  ),
  'A tie': planned(
    'A1 against B1 B2, won by A, B',
    '1 to 1: tie',
    () => medusas('A1 B1 B2', 'AB').end,
  ),
  'On points': planned(
    'A1 against B1 B2 B3, won by A, A, B',
    '3 to 0: A',
    () => medusas('A1 B1 B2 B3', 'AAB').end,
  ),
  'Bad sizes': planned(
    '1, then 2abc, 2.9, 0 and 99999999999',
    'Refuses 4 answers. Asks "How many fighters on Team A?", with an empty pile.',
    () => atMenu('1 2abc 2.9 0 99999999999'),
  ),
  'Play again': planned(
    'A whole game of one a side, then 1',
    'Asks "How many fighters on Team A?", with an empty pile.',
    () => atMenu(`${ONE_GAME} 1`, 'A'),
  ),
  Exit: planned('A whole game of one a side, then 2', 'The program ends.', () =>
    atMenu(`${ONE_GAME} 2`, 'A'),
  ),
};
