import { COLORS } from '@parlor/jumanji';
import { choose, repliesOf, type Reply } from '../conversation/replies.js';
import type { Screen, Words } from '../conversation/screen.js';

export const ANY_COLOUR: RegExp = new RegExp(`\\b(${COLORS.join('|')})\\b`, 'i');

export function coloursIn(words: readonly Words[]): string[] {
  return COLORS.filter((colour) => words.some(({ text }) => text.includes(` ${colour} `)));
}

export function endsInColourMenu({ choices, lines }: Screen): boolean {
  return coloursIn(choices).length > 0 || COLORS.some((colour) => loneKeyFor(colour, lines));
}

/** A menu of the colours that are left is down to one line for the last player. */
function loneKeyFor(colour: string, lines: readonly string[]): string | undefined {
  return new RegExp(`^\\W*(\\d)\\W+${colour}\\W*$`, 'im').exec(lines.slice(-3).join('\n'))?.[1];
}

function spellingsOf(colour: string): string[] {
  const capital = colour.replace(/^./, (letter) => letter.toUpperCase());
  return [colour, capital, colour.toUpperCase(), colour.slice(0, 1), capital.slice(0, 1)];
}

/** `colour`, spelt in the way that `example` spells some colour. Nothing if it spells none. */
function speltLike(example: string | undefined, colour: string): string | undefined {
  const way = Math.max(...COLORS.map((it) => spellingsOf(it).indexOf(example ?? '')));
  return spellingsOf(colour)[way];
}

/**
 * The ways to ask for a colour: spelt as the last one that was `taken`, by its key in the latest
 * `menu`, or spelt as the prompt spells one.
 */
export function colourReplies(
  colour: string,
  menu: Screen | undefined,
  { lines }: Screen,
  taken?: string,
): Reply[] {
  const known = speltLike(taken, colour);
  const isKey = menu?.menu.some(({ key }) => key === taken);
  if (known !== undefined && !isKey) return repliesOf('colour', [known]);
  const key = loneKeyFor(colour, lines);
  if (key !== undefined) return repliesOf('colour', [key], [colour]);
  if (menu) {
    const choice = menu.menu.find((it) => coloursIn([it])[0] === colour);
    return choice
      ? [...choose('colour', choice, menu).slice(0, 1), ...repliesOf('colour', [], [colour])]
      : [];
  }
  const shown = speltLike(ANY_COLOUR.exec(lines.slice(-2).join())?.[0], colour) ?? colour;
  return repliesOf('colour', [shown, ...spellingsOf(colour)]);
}
