import type { JSX } from 'preact';

const LETTERS = new Intl.Segmenter();
const WIDE = /[MW@\p{Extended_Pictographic}\p{sc=Han}\p{sc=Hangul}\p{sc=Hiragana}\p{sc=Katakana}]/u;

interface Props {
  readonly name: string;
  /** How many ordinary letters fit. SVG has no ellipsis of its own. */
  readonly room: number;
  readonly x?: number;
  readonly y?: number;
}

/** A name in a drawing, cut to fit. */
export function NameLabel({ name, room, x, y }: Props): JSX.Element {
  let used = 0;
  const letters = Array.from(LETTERS.segment(name), ({ segment }) => segment);
  const shown = letters.filter((letter) => (used += WIDE.test(letter) ? 2 : 1) <= room);
  return (
    <text class="name" x={x} y={y}>
      <title>{name}</title>
      {shown.length < letters.length ? `${shown.slice(0, -1).join('')}…` : name}
    </text>
  );
}
