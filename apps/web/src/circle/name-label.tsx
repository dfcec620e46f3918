import type { JSX } from 'preact';

const LETTERS = new Intl.Segmenter();
const WIDE = /[MW@\p{Extended_Pictographic}\p{sc=Han}\p{sc=Hangul}\p{sc=Hiragana}\p{sc=Katakana}]/u;

/** Letters can be squeezed to this much of their width, and still be read. */
const NARROWEST = 0.7;

interface Props {
  readonly name: string;
  /** How many ordinary letters fit. SVG cannot fit text to a box by itself. */
  readonly room: number;
  readonly x?: number;
}

/** A name in a drawing. A long one is squeezed, and then loses its middle, as namesakes' ends differ. */
export function NameLabel({ name, room, x = 0 }: Props): JSX.Element {
  const letters = Array.from(LETTERS.segment(name), ({ segment }) => segment);
  let shown = letters;
  for (let kept = letters.length - 3; kept > 0 && widthOf(shown) * NARROWEST > room; kept--)
    shown = [...letters.slice(0, kept), '…', ...letters.slice(-2)];
  return (
    <text class="name" transform={`translate(${x}) scale(${Math.min(1, room / widthOf(shown))} 1)`}>
      <title>{name}</title>
      {shown.join('')}
    </text>
  );
}

function widthOf(letters: readonly string[]): number {
  return letters.reduce(
    (width, letter) => width + (WIDE.test(letter) || letter === '…' ? 1.8 : 1),
    0,
  );
}
