import { COLORS, type Color } from '@parlor/jumanji';
import type { JSX } from 'preact';
import { FileButton } from '../shell/file-button.js';
import { useFocusIfLost } from '../shell/focus.js';
import { showNotice } from '../shell/notice.js';
import { Refused } from '../shell/refused.js';
import { PawnBadge } from './art/pawn.js';
import { entrants, fieldsFor, fillSeats, type Entrant } from './entrants.js';
import { BUILT_IN_CARDS, loadDeck, sitting, startAgain } from './sitting.js';

/** All of the game's set-up questions on one form. `counts` is how many players there may be. */
export function SeatingForm({ counts }: { readonly counts: readonly string[] }): JSX.Element {
  const seated = entrants.value;

  function begin(event: Event): void {
    event.preventDefault();
    sitting.submit(fieldsFor(seated));
  }

  /** Whoever had the colour that a seat takes gets that seat's old one. */
  function change(seat: number, old: Entrant, now: Entrant): void {
    const others = seated.map((other) =>
      other.color === now.color ? { ...other, color: old.color } : other,
    );
    entrants.value = others.with(seat, now);
  }

  return (
    <form class="seating panel stack" onSubmit={begin}>
      <div class="row spread">
        <h2>Who goes into the jungle?</h2>
        <label class="row">
          Players
          <select
            value={seated.length}
            onChange={(event) =>
              (entrants.value = fillSeats(seated, Number(event.currentTarget.value)))
            }
          >
            {counts.map((count) => (
              <option key={count}>{count}</option>
            ))}
          </select>
        </label>
      </div>
      {seated.map((entrant, seat) => (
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
