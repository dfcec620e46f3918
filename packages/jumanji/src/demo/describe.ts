import { describeCard } from '../card.js';
import { describeCards } from '../card-deck.js';
import { describePath } from '../path.js';
import { describePlayer } from '../player.js';
import { ROUNDS } from './driver.js';
import type { DemoEvent, DemoView } from './events.js';

export const RULES: string = `The driver shows Jumanji's pieces at work, and nobody wins. It prints four
players, their paths and the shuffled deck. Then, for ${ROUNDS} rounds, each player
moves by a die, draws a card, and rolls the rescue die to see if it matches.`;

/** An event in plain words. */
export function describe(event: DemoEvent): string {
  switch (event.kind) {
    case 'opened':
      return 'Jumanji, phase 1: four players take three turns each.\nPress Enter to take the answer in [brackets].';
    case 'player-shown':
      return `\n${describePlayer(event.player)}\n${describePath(event.player.path)}`;
    case 'deck-shown':
      return `\nThe shuffled deck:\n${describeCards(event.cards)}`;
    case 'round-started':
      return `\nRound ${event.round} of ${ROUNDS}`;
    case 'moved':
      return `\n${event.name} rolled ${event.roll} and moved to space ${event.position}: ${event.space}.`;
    case 'card-drawn':
      return `${event.wasReshuffled ? '  The deck ran out, and was reshuffled.\n' : ''}  Card: ${describeCard(event.card)}`;
    case 'rescue-rolled':
      return `  The rescue die shows ${event.rolled}, which ${event.matches ? 'matches' : 'does not match'} the card's ${event.needed}.`;
  }
}

/** A line for each player so far. */
export function describeView({ players }: DemoView): string {
  return players.map(describePlayer).join('\n');
}
