import { fault, right, type Observation } from '../check.js';
import { mentionsIn } from '../conversation/made-up-words.js';
import { lastWordsOf, linesAround, quoted } from '../evidence.js';
import { ANY_COLOUR } from './colours.js';
import type { DeckTrial } from './read.js';
import { PLAYERS } from './seating.js';

export function observePlayers({ seating, transcript }: DeckTrial): Observation {
  const { names, colours, output } = seating;
  const printed = new Set(mentionsIn(output, names).map(({ who }) => who)).size;
  const isShort = printed !== PLAYERS || colours.length < PLAYERS - 1;
  const faultThat = (what: string): Observation => ({
    ...fault(what, lastWordsOf(transcript)),
    restsOn: isShort ? ['answers', 'set-up'] : ['answers'],
  });
  if (names.length !== PLAYERS)
    return faultThat(`It took ${names.length} names, and should take ${PLAYERS}.`);
  if (colours.length < PLAYERS - 1)
    return faultThat(`It took ${colours.length} colours. Each player should choose one.`);
  if (printed < PLAYERS)
    return faultThat(`It took ${PLAYERS} names, and printed only ${printed} of them.`);
  return right();
}

/** For the run in which the second player asks for the first one's colour. */
export function observeRepeat({ seating }: DeckTrial): Observation | undefined {
  const { repeat, names, colours, output, seatedAt } = seating;
  // A program that asks again, in whatever words or none, takes every colour in the end.
  if (repeat !== 'not refused' || colours.length >= names.length) return undefined;
  const text = output.slice(seatedAt);
  const mentions = mentionsIn(text, names);
  const at = mentions.findIndex(({ who }) => who === 1);
  const shown = ANY_COLOUR.exec(text.slice(mentions[at]?.end, mentions[at + 1]?.start))?.[0];
  if (at !== -1 && shown !== undefined && shown.toLowerCase() !== colours[0]) return undefined;
  return fault(
    `The first two players both asked for ${colours[0]}, and it was not refused. No two may have one colour.`,
    quoted(
      'It printed:',
      mentions
        .filter(({ who }) => who < 2)
        .slice(0, 2)
        .map(({ start }) => linesAround(text, start)),
    ),
  );
}
