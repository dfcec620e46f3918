import { jumanjiGame } from '@parlor/jumanji';
import type { Console } from '../../console/console.js';
import { play } from '../../console/play.js';
import { announceSeed, diceFor } from '../../console/seed.js';
import { style } from '../../console/style.js';
import { drawEvent } from './draw-event.js';
import { readBotFlags, type GameFlags } from './game-flags.js';
import { loadDeck } from './load-deck.js';
import { pauseAfter } from './pace.js';

/** Plays the whole game. */
export async function playGame(flags: GameFlags, console: Console): Promise<void> {
  const { bots, skill } = readBotFlags(flags);
  const { cards } = (await loadDeck(flags.cards)).toJSON();
  const seed = await announceSeed(flags.seed, console.output);
  const isPaced = console.input.isInteractive && !flags.fast;
  if (isPaced)
    await console.output.print(style.dim('Enter skips a pause, and --fast skips them all.'));

  const game = jumanjiGame.create({ cards, bots, skill }, diceFor(seed));
  await play(
    game,
    { ...jumanjiGame, draw: drawEvent, pauseAfter: isPaced ? pauseAfter : undefined },
    console,
  );
}
