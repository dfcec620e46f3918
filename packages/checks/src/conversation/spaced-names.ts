// One run of its own gives names of two words. A program that reads only one is upset by the other.
import { fault, right, type Observation } from '../check.js';
import { linesAround, quoted, wordsUpTo } from '../evidence.js';
import type { Transcript } from '../transcript.js';
import { mentionsIn } from './made-up-words.js';

const SECOND_WORD = 'Junior';
const ADVICE = 'It should read the whole line, as getline does. cin >> name stops at a space.';

export function withSecondWord(name: string): string {
  return `${name} ${SECOND_WORD}`;
}

export function observeSpacedNames(transcript: Transcript): Observation | undefined {
  const { exchanges, ending } = transcript;
  const given = exchanges.filter(({ answer }) => answer?.effect === 'name');
  const [first] = given;
  if (!first) return undefined;
  const names = given.map(({ answer }) => answer?.line ?? '');
  const text = exchanges.map(({ printed }) => printed).join('\n');
  const mentions = mentionsIn(text, names);
  const isWhole = new RegExp(`^.?${SECOND_WORD}`, 'i');
  if (mentions.some(({ end }) => isWhole.test(text.slice(end, end + 10)))) return right();

  const [cut] = mentions;
  if (cut)
    return fault(
      `The name "${names[cut.who]}" is cut short.`,
      quoted('It printed:', linesAround(text, cut.start)),
      ADVICE,
    );
  const hasGoneWrong = first === exchanges.at(-1) && ending.kind !== 'lost';
  return first.isRefusal || hasGoneWrong
    ? fault(`It does not take the name "${names[0]}".`, wordsUpTo(first.answer, transcript), ADVICE)
    : undefined;
}
