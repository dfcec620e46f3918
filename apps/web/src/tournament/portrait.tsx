import type { FighterType } from '@parlor/tournament';
import type { JSX } from 'preact';
import { InventedFace } from './invented-face.js';

const LINE = {
  fill: 'none',
  stroke: '#241a26',
  'stroke-width': 2.2,
  'stroke-linecap': 'round',
} as const;

function eyes(y: number, fill: string): JSX.Element {
  return <path d={`M39 ${y}a3 3 0 1 0 .1 0zM61 ${y}a3 3 0 1 0 .1 0z`} fill={fill} />;
}

function blueMan(x: number, y: number, skin: string): JSX.Element {
  return (
    <g transform={`translate(${x} ${y})`}>
      <path d="M-20 60q0-44 20-44t20 44z" fill="#1c2f6e" />
      <path d="M-12-2l-11-6 8 15zM12-2l11-6-8 15z" fill={skin} />
      <ellipse rx="15" ry="18" fill={skin} />
      <path d="M-10-13l3-11 5 7 3-10 4 10 5-6v10q-10-7-20 0z" fill="#e9eefc" />
      <path d="M-10-4l7 3M10-4L3-1M-6 3h.1M6 3h.1M-5 11q5-3 10 0" {...LINE} />
    </g>
  );
}

const FACES: Readonly<Record<FighterType, JSX.Element>> = {
  Vampire: (
    <>
      <rect width="100" height="100" fill="#4a1830" />
      <circle cx="78" cy="22" r="13" fill="#f1dfb4" />
      <path d="M8 42l30 26h24l30-26-12 44H20z" fill="#c22b3f" />
      <path d="M6 100q10-24 32-24h24q22 0 32 24z" fill="#17121f" />
      <path d="M40 76l10 24 10-24z" fill="#efe9f2" />
      <path d="M29 40q0-22 21-22t21 22q0 30-21 40-21-10-21-40z" fill="#e6e0ee" />
      <path d="M27 48q-5-35 23-35t23 35q-3-16-10-19L50 41 37 29q-7 3-10 19z" fill="#17121f" />
      {eyes(48, '#c22b3f')}
      <path d="M34 43l11 4M66 43l-11 4M41 64q9 4 18 0" {...LINE} />
      <path
        d="M42 65l2.5 7 2-6zM58 65l-2.5 7-2-6z"
        fill="#fff"
        stroke="#241a26"
        stroke-width=".7"
      />
    </>
  ),
  Barbarian: (
    <>
      <rect width="100" height="100" fill="#6b3a1b" />
      <path d="M2 100l8-18 6 3 6-11 8 3h40l8-3 6 11 6-3 8 18z" fill="#b99467" />
      <path d="M30 36Q10 32 13 9q6 15 21 16zM70 36q20-4 17-27-6 15-21 16z" fill="#f5ead0" />
      <rect x="28" y="32" width="44" height="40" rx="12" fill="#e3a877" />
      <path
        d="M27 52q8 10 23 6 15 4 23-6 3 26-12 33l-5-3-6 12-6-12-5 3q-15-7-12-33z"
        fill="#c9521f"
      />
      <path d="M27 40q0-24 23-24t23 24z" fill="#8f99a8" />
      <path d="M26 35h48v7H54l-1 12h-6l-1-12H26z" fill="#5d6675" />
      {eyes(45, '#241a26')}
      <rect
        x="42"
        y="65"
        width="16"
        height="6"
        rx="3"
        fill="#fff"
        stroke="#241a26"
        stroke-width="1.5"
      />
    </>
  ),
  'Blue Men': (
    <>
      <rect width="100" height="100" fill="#14506b" />
      {blueMan(25, 42, '#4f97e8')}
      {blueMan(75, 42, '#4f97e8')}
      {blueMan(50, 62, '#7dbdff')}
    </>
  ),
  Medusa: (
    <>
      <rect width="100" height="100" fill="#17403a" />
      {[-112, -75, -38, 0, 38, 75, 112].map((angle) => (
        <g key={angle} transform={`rotate(${angle} 50 50)`}>
          <path d="M50 34q-9-6-1-11t1-10" {...LINE} stroke="#6ec24e" stroke-width="6" />
          <ellipse cx="49" cy="11" rx="5.5" ry="4.5" fill="#96df6c" />
          <path d="M47 10h.1M51 10h.1" {...LINE} stroke-width="1.5" />
        </g>
      ))}
      <path d="M16 100q6-18 26-19V68h16v13q20 1 26 19z" fill="#9fc9a0" />
      <path d="M16 100q6-17 22-18l24 18z" fill="#f5ead0" />
      <path d="M30 48q0-21 20-21t20 21q0 22-20 29-20-7-20-29z" fill="#bfe3b9" />
      <path d="M31 39q19-11 38 0" {...LINE} stroke="#f0c264" stroke-width="4" />
      <path
        d="M34 49q6-5 12 2-7 4-12-2zM66 49q-6-5-12 2 7 4 12-2z"
        fill="#ffd83d"
        stroke="#241a26"
      />
      <path d="M40 48v3M60 48v3M44 66q6 3 12 0" {...LINE} />
    </>
  ),
  'Harry Potter': (
    <>
      <rect width="100" height="100" fill="#33307a" />
      <path d="M14 100q6-22 28-22h16q22 0 28 22z" fill="#191730" />
      <circle cx="50" cy="56" r="21" fill="#f0c7a0" />
      <path d="M28 56V42h44v14l-5-9-6 3-6-5-7 5-6-5-9 3z" fill="#3a261c" />
      <path d="M31 38L48 8l20 3-10 5 11 22z" fill="#7a66d6" />
      <path d="M16 42q34-14 68 0-34 7-68 0z" fill="#5b49b3" />
      <path d="M33 74q17 9 34 0v8q-10 5-22 4v14h-9V84l-3-2z" fill="#43b5a5" />
      {eyes(54, '#241a26')}
      <path d="M44 67q6 4 12 0" {...LINE} />
      <path d="M74 96l9-28" {...LINE} stroke="#c99a62" stroke-width="3" />
      <path d="M84 53l2.5 7.5L94 63l-7.5 2.5L84 73l-2.5-7.5L74 63l7.5-2.5z" fill="#ffe58a" />
    </>
  ),
};

/** A type's picture. Its name is always beside it, so a screen reader passes over this. */
export function Portrait({ type }: { readonly type: string }): JSX.Element {
  return (
    <svg class="portrait" viewBox="0 0 100 100" aria-hidden="true">
      {Object.hasOwn(FACES, type) ? FACES[type as FighterType] : <InventedFace type={type} />}
    </svg>
  );
}
