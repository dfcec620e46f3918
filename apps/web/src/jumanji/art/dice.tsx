import type { Rescue } from '@parlor/jumanji';
import type { JSX } from 'preact';

/** Where the pips of each face are, on a grid of three by three that is counted in rows. */
const PIPS = ['4', '26', '246', '0268', '02468', '023568'];

const RESCUE_SIGNS: Readonly<Record<Rescue, string>> = {
  axe: 'M5 21 16 5M13 6l4-3q5 2 4 8-4-1-8-5z',
  die: 'M5 5h14v14H5zM9 9h.1M15 15h.1M12 12h.1',
  'open door': 'M15 20h4V4H6l9 3v15l-9-2V4M12 14h.1',
  racquet: 'M4 21l6-7c-5-5 4-14 9-9s-4 14-9 9M12 8l5 4M16 6l-5 6',
  raft: 'M4 16h16M12 16V3l7 9h-7M3 21q2-3 4.5 0t4.5 0 4.5 0 4.5 0',
  rope: 'M12 15c-11 0-10-11 0-11s11 11 0 11c-4 1-3 6 2 5s6 1 6 1M10 13l3 4',
  saber: 'M8 16C14 13 18 9 20 3c1 8-3 13-10 15M6 14l5 6M8 18l-4 3',
  hourglass: 'M6 3h12M6 21h12M8 3c0 9 8 9 8 18M16 3c0 9-8 9-8 18',
};

export function NumberDie({ face }: { readonly face: number }): JSX.Element {
  return (
    <svg class="die" viewBox="0 0 40 40" role="img" aria-label={`A die shows ${face}`}>
      <rect width="40" height="40" rx="8" fill="var(--paper)" />
      {Array.from(PIPS[face - 1] ?? '', Number).map((pip) => (
        <circle
          key={pip}
          cx={10 + (pip % 3) * 10}
          cy={10 + Math.floor(pip / 3) * 10}
          r="3.6"
          fill="var(--ink)"
        />
      ))}
    </svg>
  );
}

export function RescueDie({ face }: { readonly face: Rescue }): JSX.Element {
  return (
    <svg class="die" viewBox="-5 -5 34 34" role="img" aria-label={face}>
      <title>{face}</title>
      <path d="M5-5h14L29 5v14L19 29H5L-5 19V5z" fill="#d9b87a" />
      <path class="sign" d={RESCUE_SIGNS[face]} />
    </svg>
  );
}
