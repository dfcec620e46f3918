import { quote, Refusal } from '@parlor/delimited';

const withOneSpace = (name: string): string => name.replace(/\s+/g, ' ');

/** The refusal of a name that nobody has. It points out a player whose name only looks the same. */
export function unknownName(name: string, seated: readonly string[]): Refusal {
  const otherCase = seated.find((other) => other.toLowerCase() === name.toLowerCase());
  const otherSpacing = seated.find((other) => withOneSpace(other) === withOneSpace(name));

  let advice = 'LIST shows who is.';
  if (otherCase) advice = `Letter case counts: did you mean ${quote(otherCase)}?`;
  else if (otherSpacing)
    advice = `The number and kind of spaces count: did you mean ${quote(otherSpacing)}?`;
  return new Refusal(`Nobody named ${quote(name)} is at the table. ${advice}`);
}
