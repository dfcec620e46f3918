import type { CircleEvent, CircleView } from './events.js';

const EMPTY_TABLE = 'The table is empty.';

const HELP = `ADD name     Seats a player, who will be next to play.
REMOVE name  Removes the player of that name whose turn comes soonest.
PLAY         The next player takes a turn.
PLAYROUND    Everyone takes a turn.
LIST         Shows the players in turn order.
HELP         Shows these commands.
QUIT         Removes every player and stops.`;

export const RULES: string = `Players take turns clockwise round a table. A newcomer sits right after whoever
played last, and nobody loses a turn when someone else leaves.
${HELP}`;

/** The assignment's words for a turn, after the player's name. */
export const TAKES_A_TURN: string = 'takes a turn.';

/** "Joe takes a turn." */
export function describeTurn(name: string): string {
  return `${name} ${TAKES_A_TURN}`;
}

/** The words for an event. The assignment has none for joining, leaving or quitting. */
export function describe(event: CircleEvent): string {
  switch (event.kind) {
    case 'played':
      return event.names.map(describeTurn).join('\n');
    case 'listed':
      return event.names.length === 0 ? EMPTY_TABLE : event.names.join('\n');
    case 'help':
      return HELP;
    case 'added':
    case 'removed':
    case 'quit':
      return '';
  }
}

/** The table on one line. */
export function describeView({ names }: CircleView): string {
  return names.length === 0 ? EMPTY_TABLE : `In turn order: ${names.join(', ')}.`;
}
