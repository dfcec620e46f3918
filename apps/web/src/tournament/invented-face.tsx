import { seededDice } from '@parlor/dice';
import type { JSX } from 'preact';

const INK = '#241a26';
const BONE = '#f5ead0';

const HEADS: readonly string[] = [
  'M26 52q0-26 24-26t24 26-24 30-24-30z',
  'M27 34q23-12 46 0v32q-4 16-23 16T27 66z',
  'M25 42q25-30 50 0Q70 74 50 86 30 74 25 42z',
];

/** What grows from the head: pointed ears, horns, a crest, round ears or feelers. */
const GROWTHS: readonly string[] = [
  'M31 44L5 30l22 32zM69 44l26-14-22 32z',
  'M30 40Q14 28 22 8q4 16 20 22zM70 40q16-12 8-32-4 16-20 22z',
  'M30 36l-2-20 12 10 10-20 10 20 12-10-2 20z',
  'M26 20a12 12 0 1 0 .1 0zM74 20a12 12 0 1 0 .1 0z',
  'M42 32L30 12l4-2 12 20zM58 32l12-20-4-2-12 20zM31 5a6 6 0 1 0 .1 0zM69 5a6 6 0 1 0 .1 0z',
];

const EYE_PLACES: readonly (readonly number[])[] = [
  [40, 60],
  [40, 60],
  [40, 60],
  [50],
  [36, 50, 64],
];

const TEETH: readonly string[] = [
  'M40 66l3 8 3-7zM60 66l-3 8-3-7z',
  'M38 67l1-10 5 11zM62 67l-1-10-5 11z',
  'M39 66l3 6 3-5 3 6 2-5 2 5 3-6 3 5 3-6z',
];

/** A face for a type that house rules add. Its name seeds the dice, so it looks the same everywhere. */
export function InventedFace({ type }: { readonly type: string }): JSX.Element {
  const seed = [...type].reduce(
    (sum, letter) => (31 * sum + (letter.codePointAt(0) ?? 0)) % 2 ** 32,
    0,
  );
  const dice = seededDice(seed);
  const oneOf = <Part,>(parts: readonly Part[]): Part => parts[dice.roll(parts.length) - 1] as Part;
  const hue = dice.roll(360);
  return (
    <>
      <rect width="100" height="100" fill={`hsl(${hue + 160} 40% 22%)`} />
      <path d="M12 100q6-24 30-24h16q24 0 30 24z" fill={`hsl(${hue + 50} 40% 38%)`} />
      <path d={oneOf(GROWTHS)} fill={`hsl(${hue} 50% 74%)`} />
      <path d={oneOf(HEADS)} fill={`hsl(${hue} 48% 58%)`} />
      {oneOf(EYE_PLACES).map((x) => (
        <circle key={x} cx={x} cy="50" r="4.2" fill={INK} stroke={BONE} stroke-width="3.4" />
      ))}
      <path d={oneOf(TEETH)} fill={BONE} />
      <path
        d="M37 65q13 5 26 0"
        fill="none"
        stroke={INK}
        stroke-width="2.2"
        stroke-linecap="round"
      />
    </>
  );
}
