import { listWords, quote } from '@parlor/input';
import { CENTRE, type Space } from '../path.js';
import { describeLives, describePlayer, STARTING_LIVES } from '../player.js';
import { RESCUE_ROLLS } from '../rules/danger.js';
import type { JumanjiEvent, JumanjiView } from '../rules/events.js';

const GOAL = `Be the first to reach space ${CENTRE} and call out "Jumanji". You have ${STARTING_LIVES} lives.`;

export const RULES: string = `${GOAL}
On your turn, roll a die, move, and obey the space:
  blank            Draw a card, guess its riddle, and face its danger.
  jungle           The same, but everyone faces the danger.
  wait for 5 or 8  Others roll two dice for a 5 or 8. Each miss sets you back 1.
  rhino            Block an opponent until they roll an even number.
To face a danger, roll the rescue die up to ${RESCUE_ROLLS.unsolved} times, or ${RESCUE_ROLLS.solved} if the riddle was
solved. The card's rescue or the hourglass moves you forward by the card's
number. Otherwise you go back that far and lose a life. With no lives you are
out, and if everyone is out the jungle wins.
The table has the last word: /allow counts a miss, and /deny refuses a guess.
After /undo you may know a riddle's answer, so agree on whether that is fair.`;

type Of<Kind> = Extract<JumanjiEvent, { kind: Kind }>;

const ARRIVALS: Readonly<Record<Space, string>> = {
  blank: 'and draws a card.',
  jungle: 'deep in the jungle: a card for everyone!',
  'wait for 5 or 8': 'and must wait for a 5 or an 8.',
  rhino: 'and wakes the rhino.',
};

/** An event in plain words. */
export function describe(event: JumanjiEvent): string {
  switch (event.kind) {
    case 'opened':
      return `Jumanji: a race through the jungle, for 2 to 4 players.\n${GOAL}\nPress Enter to take the answer in [brackets].\n`;
    case 'started': {
      const names = event.players.map(
        ({ name, color, isBot }) => `${name} (${color}${isBot ? ' bot' : ''})`,
      );
      return `\nInto the jungle go ${listWords(names, 'and')}.`;
    }
    case 'turn-started':
      return `\nTurn ${event.turn}: ${event.who.name}, on ${place(event.position)} with ${describeLives(event.lives)}.`;
    case 'moved':
      return event.position === CENTRE
        ? `${event.who.name} rolls ${event.roll} and reaches the centre!`
        : `${event.who.name} rolls ${event.roll}, moves to ${place(event.position)}, ${ARRIVALS[event.space]}`;
    case 'riddle-told':
      return describeRiddle(event.riddle);
    case 'riddle-answered':
      return describeAnswer(event);
    case 'rescue-rolled':
      return `${event.who.name} rolls the rescue die: ${event.faces.join(', ')}.`;
    case 'saved':
      return `  Saved by the ${event.rescue}! ${event.who.name} moves on to ${place(event.position)}.`;
    case 'hurt':
      return event.lives === 0
        ? `  No rescue! ${event.who.name} loses their last life, and is out.`
        : `  No rescue! ${event.who.name} falls back to ${place(event.position)}, with ${describeLives(event.lives)} left.`;
    case 'wait-rolled':
      return describeWait(event);
    case 'rhino-sent':
      return event.target
        ? `  The rhino now blocks ${event.target.name}.`
        : '  It finds nobody to block.';
    case 'rhino-faced':
      return event.isPassed
        ? `An even roll: the rhino lumbers out of ${event.who.name}'s way.`
        : `${event.who.name} rolls ${event.roll}, which is odd. The rhino will not budge.`;
    case 'rhino-left':
      return `  The rhino leaves ${event.who.name}.`;
    case 'call-missed':
      return `Nothing happens. ${event.who.name} can call "Jumanji" next turn.`;
    case 'finished':
      return event.winner
        ? `\n"Jumanji!" ${event.winner.name} wins after ${event.turns} turns, and the jungle falls silent.`
        : `\nEveryone is out. The jungle wins after ${event.turns} turns.`;
  }
}

/** A line for each player, then any riddle that is waiting for its guess, or who has won. */
export function describeView({ players, riddle, winner }: JumanjiView): string {
  const lines = players.map(
    (player) => describePlayer(player) + (player.isBlocked ? ', blocked by the rhino' : ''),
  );
  if (riddle !== undefined) lines.push(describeRiddle(riddle));
  if (winner !== undefined)
    lines.push(`${winner === 'jungle' ? 'The jungle' : players[winner]?.name} has won.`);
  return lines.join('\n');
}

function describeRiddle(riddle: string): string {
  return `\n    ${riddle}\n`;
}

function place(position: number): string {
  return position === CENTRE ? 'the centre' : `space ${position}`;
}

function describeAnswer({
  who,
  guess,
  isSolved,
  card,
  rescueRolls,
}: Of<'riddle-answered'>): string {
  let verdict = `${who.name} is stumped.`;
  if (isSolved) verdict = `${who.name} solves it!`;
  else if (guess) verdict = `Not ${quote(guess)}.`;
  else if (guess === '') verdict = `${who.name} passes.`;

  const needed = listWords([...new Set([card.rescue, 'hourglass'])]);
  const stake = `${card.spaces} ${card.spaces === 1 ? 'space' : 'spaces'}`;
  return `${verdict} The danger is ${card.danger}.\nUp to ${rescueRolls} rolls to get ${needed}, with ${stake} and a life at stake.`;
}

function describeWait({
  who,
  roller,
  faces: [first, second],
  isFreed,
  position,
}: Of<'wait-rolled'>): string {
  const roll = `  ${roller.name} rolls ${first} + ${second} = ${first + second}.`;
  if (isFreed) return `${roll} ${who.name} is free, on ${place(position)}.`;
  return `${roll} ${who.name} slips back to ${position === 0 ? 'the start, and the wait is over' : place(position)}.`;
}
