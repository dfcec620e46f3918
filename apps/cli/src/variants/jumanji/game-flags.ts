import { Refusal } from '@parlor/delimited';
import { readSeatCount, readSkill } from '@parlor/jumanji';
import { readFlag } from '../../console/command-line.js';
import type { PlayFlags } from '../../console/saving/play-recorded.js';

/** The flags of the game, as they were typed. */
export interface GameFlags extends PlayFlags {
  readonly cards?: string;
  readonly bots?: string;
  readonly skill?: string;
}

/** Reads the flags whose limits only the Jumanji package knows. */
export function readBotFlags({ bots, skill }: GameFlags): { bots?: number; skill?: number } {
  return {
    bots: readFlag('--bots', bots, readBotCount),
    skill: readFlag('--skill', skill, readSkill),
  };
}

function readBotCount(text: string): number {
  if (text !== '1') return readSeatCount(text);
  throw new Refusal(
    'This seats only bots, and a game needs 2 to 4 players.\nTo seat a bot among people, leave out --bots and answer "bot" for its seat.',
  );
}
