// Runs a phase 1 driver on planted decks, and writes each run down.
import { seededDice } from '@parlor/dice';
import type { CheckOptions } from '../checker.js';
import { Conversation } from '../conversation/conversation.js';
import { KnownPrompts } from '../conversation/known-prompts.js';
import { wordMaker } from '../conversation/made-up-words.js';
import { withSecondWord } from '../conversation/spaced-names.js';
import type { Play } from '../runner.js';
import type { Transcript } from '../transcript.js';
import { PlantedDeck } from './planted-deck.js';
import { CARDS_FILE, DriverPlayer } from './player.js';

/**
 * The deck of each run: a usual one, the largest, and some that run out within the twelve turns.
 * With so many, a fair die shows every face.
 */
const DECK_SIZES = [20, 20, 50, 5, 6, 7, 9, 9, 9, 9, 9, 9, 9, 9];
const REPEATING_RUN = 1;
/** A hang or a flood takes long, and to meet it again teaches little. */
const MOST_DEAD_ENDS = 3;

export interface DriverTranscript extends Transcript {
  readonly deck: PlantedDeck;
  /** Whether the second player was to ask for the first one's colour. */
  readonly repeatsColour: boolean;
  readonly hasSpacedNames: boolean;
}

export async function play(run: Play, options: CheckOptions): Promise<DriverTranscript[]> {
  const { seed, timeout, onProgress } = options;
  const [known, makeWord] = [new KnownPrompts(options), wordMaker(seededDice(seed))];
  const transcripts: DriverTranscript[] = [];
  const playDeck = async (
    size: number,
    repeatsColour: boolean,
    hasSpacedNames: boolean,
  ): Promise<DriverTranscript> => {
    const deck = new PlantedDeck(size, makeWord);
    // One more than is needed shows a program that takes too many.
    const names = [...'ABCDE']
      .map(makeWord)
      .map((name) => (hasSpacedNames ? withSecondWord(name) : name));
    const conversation = new Conversation(new DriverPlayer(names, repeatsColour), known);
    const transcript = await run(conversation.hold(), {
      timeout,
      files: { [CARDS_FILE]: deck.file },
    });
    return { ...transcript, deck, repeatsColour, hasSpacedNames };
  };

  for (const [at, size] of DECK_SIZES.entries()) {
    const transcript = await playDeck(size, at === REPEATING_RUN, false);
    transcripts.push(transcript);
    onProgress?.(transcripts.length / DECK_SIZES.length);

    const { kind } = transcript.ending;
    if (at === 0 && (kind === 'lost' || kind === 'not-started')) return transcripts;
    const deadEnds = transcripts.filter(({ ending }) => ['hung', 'flooded'].includes(ending.kind));
    if (deadEnds.length === MOST_DEAD_ENDS) break;
  }
  const takesNames = transcripts.some(
    ({ exchanges }) => exchanges.filter(({ answer }) => answer?.effect === 'name').length > 1,
  );
  return takesNames
    ? [...transcripts, await playDeck(DECK_SIZES.at(-1) ?? 0, false, true)]
    : transcripts;
}
