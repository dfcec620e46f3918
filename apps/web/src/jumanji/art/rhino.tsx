import type { JSX } from 'preact';

/** The rhino, about 64 wide and centred on 0, 0. */
export function Rhino(): JSX.Element {
  return (
    <g transform="translate(-32 -24)" stroke="#23262e" stroke-width="2" stroke-linejoin="round">
      <path d="M6 23C1 18 1 11 3 4c3 7 6 11 11 14zM13 18l1-9 6 7z" fill="#fff6df" />
      <path
        d="M4 27c0-5 6-9 15-12l2-8 5 6c8-6 24-6 31 1 5 5 4 12 2 17l-1 11h-8l-1-8H34l-1 8h-8l-1-10c-7 2-20 2-20-5z"
        fill="#c9cfdb"
      />
      <path d="M29 15q4 8 0 15M47 14q-4 8 0 16" fill="none" stroke="#737c8e" />
      <circle cx="18" cy="23" r="1" />
    </g>
  );
}
