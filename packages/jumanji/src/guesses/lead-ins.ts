// What people say round a guess that is no part of it.
import { textsOf, type Word } from './words.js';

// prettier-ignore
const LEAD_INS: readonly string[] = [
  'its', 'it is', 'is it', 'thats', 'that is', 'is that', 'this is', 'is this', 'hes', 'he is', 'shes', 'she is',
  'theyre', 'they are', 'are they', 'youre', 'you are', 'are you',
  'whats', 'what is', 'what are', 'whos', 'who is', 'who are', 'what about', 'how about',
  'i think', 'i guess', 'i believe', 'i reckon', 'i bet', 'i know', 'i say', 'id say',
  'my guess is', 'my answer is', 'the answer is',
  'must be', 'it must be', 'could be', 'it could be', 'could it be', 'might be', 'it might be',
  'maybe', 'perhaps', 'probably', 'yes', 'well', 'oh', 'ok', 'um', 'umm', 'hm', 'hmm', 'hmmm',
];
const AFTERTHOUGHTS: readonly string[] = ['i think', 'i guess', 'maybe', 'perhaps', 'probably'];

/** A guess as it stands, and without each lead-in in turn, since an answer may start as one does. */
export function readingsOf(words: readonly Word[]): (readonly Word[])[] {
  const said = textsOf(words).join(' ');
  const leadIn = LEAD_INS.find((phrase) => said.startsWith(`${phrase} `));
  if (leadIn) return [words, ...readingsOf(words.slice(wordCountOf(leadIn)))];
  const afterthought = AFTERTHOUGHTS.find((phrase) => said.endsWith(` ${phrase}`));
  return afterthought ? [words, words.slice(0, -wordCountOf(afterthought))] : [words];
}

function wordCountOf(phrase: string): number {
  return phrase.split(' ').length;
}
