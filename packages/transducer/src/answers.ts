import { listWords, wordReader } from '@parlor/delimited';

const readLetter = wordReader('The answer must be y or n', ['y', 'n'], { y: ['yes'], n: ['no'] });

/** Reads y, yes, n or no, in any letter case. */
export function readYesOrNo(text: string): boolean {
  return readLetter(text) === 'y';
}

/**
 * Makes a reader for a numbered menu, which takes an entry's number, its label or another of its
 * spellings. `subject` starts the refusal: "A type".
 */
export function menuReader<Label extends string>(
  subject: string,
  labels: readonly Label[],
  otherSpellings?: Readonly<Partial<Record<Label, readonly string[]>>>,
): (text: string) => Label {
  const spellings: Partial<Record<Label, readonly string[]>> = {};
  labels.forEach((label, index) => {
    spellings[label] = [String(index + 1), ...(otherSpellings?.[label] ?? [])];
  });
  const allowed = listWords(labels.map((label, index) => `${index + 1} (${label})`));
  return wordReader(`${subject} must be ${allowed}`, labels, spellings);
}
