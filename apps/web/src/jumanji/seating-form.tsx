import { COLORS, type Color, type SeatView } from '@parlor/jumanji';
import type { JSX } from 'preact';
import { FileButton } from '../shell/file-button.js';
import { useFocusIfLost } from '../shell/focus.js';
import { showNotice } from '../shell/notice.js';
import { Refused } from '../shell/refused.js';
import { PawnBadge } from './art/pawn.js';
import { BUILT_IN_CARDS, loadDeck, sitting, startAgain } from './sitting.js';

/** Who takes a seat. With no name, the game gives one. */
export type Entrant = Pick<SeatView, 'name' | 'color' | 'isBot'>;

interface Props {
  readonly entrants: readonly Entrant[];
  /** How many players there may be. */
  readonly counts: readonly string[];
  readonly onChange: (entrants: readonly Entrant[]) => void;
}

/** The first entrants, with bots in any seats that they leave. */
export function fillSeats(entrants: readonly Entrant[], count: number): Entrant[] {
  const free = COLORS.filter((color) => !entrants.some((entrant) => entrant.color === color));
  return [...entrants, ...free.map((color) => ({ name: '', color, isBot: true }))].slice(0, count);
}

/** All of the game's set-up questions on one form. It sends the lines that a terminal would. */
export function SeatingForm({ entrants, counts, onChange }: Props): JSX.Element {
  function begin(event: Event): void {
    event.preventDefault();
    const seats = entrants.flatMap(({ isBot, name, color }) => [
      isBot ? 'bot' : 'person',
      name,
      color,
    ]);
    const { options, seed } = sitting.game;
    sitting.play({ options, seed, answers: [String(entrants.length), ...seats] });
  }

  /** Whoever had the colour that a seat takes gets that seat's old one. */
  function change(seat: number, old: Entrant, now: Entrant): void {
    const others = entrants.map((other) =>
      other.color === now.color ? { ...other, color: old.color } : other,
    );
    onChange(others.with(seat, now));
  }

  return (
    <form class="seating panel stack" onSubmit={begin}>
      <div class="row spread">
        <h2>Who goes into the jungle?</h2>
        <label class="row">
          Players
          <select
            value={entrants.length}
            onChange={(event) => onChange(fillSeats(entrants, Number(event.currentTarget.value)))}
          >
            {counts.map((count) => (
              <option key={count}>{count}</option>
            ))}
          </select>
        </label>
      </div>
      {entrants.map((entrant, seat) => (
        <SeatRow
          key={seat}
          seat={seat}
          entrant={entrant}
          onChange={(now) => change(seat, entrant, now)}
        />
      ))}
      <Refused reason={sitting.refusal.value} />
      <button class="primary" ref={useFocusIfLost()}>
        Begin
      </button>
      <DeckChoice />
    </form>
  );
}

interface RowProps {
  readonly seat: number;
  readonly entrant: Entrant;
  readonly onChange: (entrant: Entrant) => void;
}

function SeatRow({ seat, entrant, onChange }: RowProps): JSX.Element {
  const { name, color, isBot } = entrant;
  const player = `Player ${seat + 1}`;
  return (
    <div class="row">
      <PawnBadge color={color} seat={seat} />
      <input
        aria-label={`${player}: name`}
        placeholder="Name"
        autocomplete="off"
        value={name}
        onInput={(event) => onChange({ ...entrant, name: event.currentTarget.value })}
      />
      <select
        aria-label={`${player}: person or bot`}
        value={isBot ? 'bot' : 'person'}
        onChange={(event) => onChange({ ...entrant, isBot: event.currentTarget.value === 'bot' })}
      >
        <option>person</option>
        <option>bot</option>
      </select>
      <select
        aria-label={`${player}: colour`}
        value={color}
        onChange={(event) => onChange({ ...entrant, color: event.currentTarget.value as Color })}
      >
        {COLORS.map((color) => (
          <option key={color}>{color}</option>
        ))}
      </select>
    </div>
  );
}

function DeckChoice(): JSX.Element {
  const { cards } = sitting.game.options;
  const isBuiltIn = JSON.stringify(cards) === JSON.stringify(BUILT_IN_CARDS);
  return (
    <div class="deck row small">
      <p class="muted">
        {isBuiltIn ? 'The built-in deck' : 'Your deck'} has {cards.length}{' '}
        {cards.length === 1 ? 'card' : 'cards'}. Drop a deck file anywhere to play with it.
      </p>
      <FileButton onFile={loadDeck}>Load a deck</FileButton>
      {!isBuiltIn && (
        <button type="button" onClick={() => showNotice(startAgain(BUILT_IN_CARDS))}>
          Use the built-in deck
        </button>
      )}
    </div>
  );
}
