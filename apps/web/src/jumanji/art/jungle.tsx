import { seededDice } from '@parlor/dice';
import type { JSX } from 'preact';
import { TRAIL } from '../board/trail.js';

const GREENS = ['#164a2c', '#1c5c35', '#236b39', '#12402b', '#2f7d43', '#1b5a46'];
const PETALS = ['#e9748d', '#f3b34c', '#e8e0f5'];
const PLANTS_A_SIDE = 15;

// Seeded, so that the jungle grows the same on every visit.
const dice = seededDice(1);

const PLANTS = Array.from({ length: PLANTS_A_SIDE ** 2 }, (_, at) => {
  const spot = (cell: number): number => cell * 50 - 370 + dice.roll(40);
  const [x, y] = [spot(at % PLANTS_A_SIDE), spot(Math.floor(at / PLANTS_A_SIDE))];
  return (
    <use
      key={at}
      href={dice.roll(3) === 1 ? '#fern' : '#palm'}
      style={{ color: GREENS[dice.roll(GREENS.length) - 1] }}
      transform={`translate(${x} ${y}) rotate(${dice.roll(360)}) scale(${0.6 + dice.roll(6) / 10})`}
    />
  );
});

const FLOWERS = Array.from({ length: 70 }, (_, at) => (
  <use
    key={at}
    href="#flower"
    x={dice.roll(700) - 350}
    y={dice.roll(700) - 350}
    style={{ color: PETALS[at % PETALS.length] }}
  />
));

/** The undergrowth, four trails through it, and the shrine where they meet. */
export const JUNGLE: JSX.Element = (
  <g>
    <defs>
      <g id="palm" fill="currentColor" stroke="#0a2417" stroke-width="0.8">
        {[-75, -38, 0, 38, 75].map((angle) => (
          <path
            key={angle}
            d="M0 0C9-11 30-11 46 0 30 11 9 11 0 0h36"
            transform={`rotate(${angle})`}
          />
        ))}
      </g>
      <g id="fern" fill="currentColor">
        {[0, 1, 2, 3, 4, 5, 6].map((step) => (
          <path
            key={step}
            d="M0 0C0-10 6-19 15-23 15-13 9-4 0 0 9 4 15 13 15 23 6 19 0 10 0 0"
            transform={`rotate(${step * 3}) translate(${step * 9 - 24}) scale(${1 - step / 9})`}
          />
        ))}
      </g>
      <g id="flower">
        {[0, 72, 144, 216, 288].map((angle) => (
          <ellipse
            key={angle}
            cx="4"
            rx="3.6"
            ry="2.2"
            fill="currentColor"
            transform={`rotate(${angle})`}
          />
        ))}
        <circle r="1.8" fill="#5b3413" />
      </g>
      <radialGradient id="gem" cx="0.38" cy="0.32">
        <stop stop-color="#c9ffd9" />
        <stop offset="0.4" stop-color="#38c27d" />
        <stop offset="1" stop-color="#0b5a3c" />
      </radialGradient>
    </defs>
    <rect x="-350" y="-350" width="700" height="700" fill="#0c2b1b" />
    {PLANTS}
    {FLOWERS}
    {[0, 90, 180, 270].map((angle) => (
      <g key={angle} class="trail" transform={`rotate(${angle})`}>
        <path d={TRAIL} stroke="#07170e99" stroke-width="36" />
        <path d={TRAIL} stroke="#6f5233" stroke-width="26" />
        <path d={TRAIL} stroke="#8a6a42" stroke-width="3" stroke-dasharray="1 13" />
      </g>
    ))}
    <circle r="78" fill="#07170e99" />
    <circle r="72" fill="#9b9178" stroke="#4c4636" stroke-width="3" />
    <circle r="62" fill="none" stroke="#6a624d" stroke-width="18" stroke-dasharray="2.5 29.96" />
    <circle r="52" fill="#3a3020" />
    {[0, 30, 60].map((angle) => (
      <rect
        key={angle}
        x="-35"
        y="-35"
        width="70"
        height="70"
        fill="#e2b252"
        transform={`rotate(${angle})`}
      />
    ))}
    <circle r="33" fill="url(#gem)" stroke="#3a3020" stroke-width="3" />
  </g>
);
