// Runs a phase 1 driver on planted decks, and writes each run down.
import { seededDice } from '@parlor/dice';
import type { CheckOptions } from '../checker.js';
import { Conversation } from '../conversation/conversation.js';
import { KnownPrompts } from '../conversation/known-prompts.js';
import { wordMaker } from '../conversation/made-up-words.js';
import type { Runner } from '../runner.js';
import type { Transcript } from '../transcript.js';
import { PlantedDeck } from './planted-deck.js';
import { CARDS_FILE, DriverPlayer } from './player.js';

/** The deck of each run: a usual one, the largest, and some that run out within the twelve turns. */
const DECK_SIZES = [20, 20, 50, 5, 6, 7];
const REPEATING_RUN = 1;
/** Each takes the whole timeout. */
const MOST_HANGS = 3;

export interface DriverTranscript extends Transcript {
  readonly deck: PlantedDeck;
  /** Whether the second player was to ask for the first one's colour. */
  readonly repeatsColour: boolean;
}

export async function play(run: Runner, options: CheckOptions): Promise<DriverTranscript[]> {
  const { seed, timeout, onProgress } = options;
  const [known, makeWord] = [new KnownPrompts(options), wordMaker(seededDice(seed))];
  const transcripts: DriverTranscript[] = [];
  for (const [at, size] of DECK_SIZES.entries()) {
    const [deck, repeatsColour] = [new PlantedDeck(size, makeWord), at === REPEATING_RUN];
    // One more than is needed shows a program that takes too many.
    const player = new DriverPlayer([...'ABCDE'].map(makeWord), repeatsColour);
    const files = { [CARDS_FILE]: deck.file };
    const transcript = await run(new Conversation(player, known).hold(), { timeout, files });
    transcripts.push({ ...transcript, deck, repeatsColour });
    onProgress?.(transcripts.length / DECK_SIZES.length);

    const { kind } = transcript.ending;
    const hangs = transcripts.filter(({ ending }) => ending.kind === 'hung').length;
    const cannotBegin = at === 0 && (kind === 'lost' || kind === 'not-started');
    if (cannotBegin || hangs === MOST_HANGS) break;
  }
  return transcripts;
}
