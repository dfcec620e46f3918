import { Refusal } from '@parlor/input';
import {
  jumanjiDemo,
  jumanjiGame,
  overrulingOf,
  readSeatCount,
  readSkill,
  type JumanjiEvent,
  type JumanjiOptions,
  type JumanjiView,
} from '@parlor/jumanji';
import { readFlag } from '../../console/commands/flags.js';
import type { Console } from '../../console/console.js';
import type { Pause } from '../../console/input.js';
import { playNew, type Playable, type PlayFlags } from '../../console/saving/current-game.js';
import { drawEvent, drawView } from './draw-event.js';
import { loadDeck } from './load-deck.js';

/** The flags of the game, as they were typed. The driver has only `cards`. */
export interface JumanjiFlags extends PlayFlags {
  readonly cards?: string;
  readonly bots?: string;
  readonly skill?: string;
}

const MILLISECONDS = {
  atLeast: 300,
  perCharacter: 12,
  perRiddleCharacter: 40,
  beforeGuess: 2000,
  perWaitRoll: 600,
} as const;

const playable: Playable<JumanjiOptions, JumanjiEvent, JumanjiView> = {
  ...jumanjiGame,
  draw: drawEvent,
  drawView,
  overrulingOf,
  pauseAfter,
};

export const PLAYABLES = [playable, jumanjiDemo] as const;

/** Plays the whole game. */
export async function playGame(flags: JumanjiFlags, console: Console): Promise<void> {
  const bots = readFlag('--bots', flags.bots, readBotCount);
  const skill = readFlag('--skill', flags.skill, readSkill);
  const { cards } = (await loadDeck(flags.cards)).toJSON();
  await playNew(playable, { bots, skill, cards }, flags, console);
}

/** Runs the phase 1 driver. */
export async function playDemo(flags: JumanjiFlags, console: Console): Promise<void> {
  await playNew(jumanjiDemo, (await loadDeck(flags.cards)).toJSON(), flags, console);
}

function readBotCount(text: string): number {
  if (text !== '1') return readSeatCount(text);
  throw new Refusal(
    'This seats only bots, and a game needs 2 to 4 players.\nTo seat a bot among people, leave out --bots and answer "bot" for its seat.',
  );
}

/** Long enough to read an event, and to have a go at a bot's riddle before it does. */
function pauseAfter(event: JumanjiEvent, view: () => JumanjiView): Pause {
  if (event.kind === 'wait-rolled') return { milliseconds: MILLISECONDS.perWaitRoll };
  if (event.kind !== 'riddle-told') {
    return {
      milliseconds:
        MILLISECONDS.atLeast + MILLISECONDS.perCharacter * jumanjiGame.describe(event).length,
    };
  }
  if (view().players[event.who.seat]?.isBot)
    return { milliseconds: MILLISECONDS.perRiddleCharacter * event.riddle.length };
  // Firm, because Enter both skips a pause and passes on a riddle.
  return { milliseconds: MILLISECONDS.beforeGuess, isFirm: true };
}
