import { menuReader, readName, readYesOrNo } from '@parlor/input';
import { ask, type Dialogue } from '@parlor/transducer';
import { MAX_TEAM_SIZE, readTeamSize, type Team } from '../team.js';

/** The assignment's two-line menu. True for play. */
export function askToPlay(label: 'Play' | 'Play again'): Dialogue<never, boolean> {
  const choices = [label, 'Exit'] as const;
  const read = menuReader('The choice', choices, {
    'Play again': ['Play', 'again'],
  });
  const text = `\n1. ${label}\n2. Exit\nChoose 1 or 2:`;
  const help = 'Type 1 to choose two lineups and watch them fight, or 2 to leave.';
  return ask({ kind: 'menu', text, help, choices, mayEnd: true }, (line) => read(line) === label);
}

/** Asks how many fighters a team has. */
export function askForSize(team: Team): Dialogue<never, number> {
  const help = `From 1 to ${MAX_TEAM_SIZE}; try 3. The teams need not be the same size.`;
  return ask({ kind: 'team-size', text: `How many fighters on Team ${team}?`, help }, readTeamSize);
}

/** Asks which of `types` the fighter at `place` in a lineup is. */
export function askForType(
  { team, place, size }: { readonly team: Team; readonly place: number; readonly size: number },
  types: readonly string[],
  read: (line: string) => string,
): Dialogue<never, string> {
  const text = `Team ${team}, fighter ${place} of ${size}. Type (1-${types.length} or its name):`;
  const help = 'Give a type’s number or name. Types may repeat.';
  return ask({ kind: 'type', text, help, choices: types }, read);
}

/** Asks for a fighter's name. Enter takes `offered`. */
export function askForName(offered: string): Dialogue<never, string> {
  const help = 'Name this fighter, or press Enter for the name in brackets.';
  return ask({ kind: 'name', text: `Name [${offered}]:`, help, choices: [offered] }, (line) =>
    readName(line || offered),
  );
}

/** Asks whether to list the loser pile. */
export function askToShowPile(): Dialogue<never, boolean> {
  const text = '\nShow the loser pile? (y/n)';
  const help = 'Type y to list the defeated of both teams, the last to fall first.';
  return ask({ kind: 'show-pile', text, help, choices: ['yes', 'no'], mayEnd: true }, readYesOrNo);
}
