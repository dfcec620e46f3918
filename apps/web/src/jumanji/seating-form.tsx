import {
  COLORS,
  isOfferedName,
  MIN_SEATS,
  STARTING_LIVES,
  type Color,
  type SeatOptions,
} from '@parlor/jumanji';
import type { JSX } from 'preact';
import { useFocusIfLost } from '../shell/focus.js';
import { Refused } from '../shell/notice.js';
import { PawnBadge } from './art/pawn.js';
import { current } from './current.js';
import { DeckChoice } from './deck-choice.js';
import { begin, fillSeats, seats } from './seats.js';

const COUNTS = COLORS.map((_, at) => at + 1).filter((count) => count >= MIN_SEATS);

/** Who plays, and with which deck. */
export function SeatingForm(): JSX.Element {
  const seated = seats.value;

  function submit(event: Event): void {
    event.preventDefault();
    begin();
  }

  /** Whoever had the colour that a seat takes gets that seat's old one. */
  function change(seat: number, old: SeatOptions, now: SeatOptions): void {
    const others = seated.map((other) =>
      other.color === now.color ? { ...other, color: old.color } : other,
    );
    seats.value = others.with(seat, now);
  }

  return (
    <form class="seating panel stack" onSubmit={submit}>
      <p>
        <b>Be the first to reach the centre, and call out “Jumanji”.</b>
        <br />
        Solve riddles on the way: each danger may cost one of your {STARTING_LIVES} lives.
      </p>
      <div class="row spread">
        <h2>Who goes into the jungle?</h2>
        <label class="row">
          Players
          <select
            value={seated.length}
            onChange={(event) =>
              (seats.value = fillSeats(seated, Number(event.currentTarget.value)))
            }
          >
            {COUNTS.map((count) => (
              <option key={count}>{count}</option>
            ))}
          </select>
        </label>
      </div>
      {seated.map((options, seat) => (
        <SeatRow
          key={seat}
          seat={seat}
          options={options}
          onChange={(now) => change(seat, options, now)}
        />
      ))}
      <Refused reason={current.refusal.value} />
      <button class="primary" ref={useFocusIfLost()}>
        Begin
      </button>
      <DeckChoice />
    </form>
  );
}

interface RowProps {
  readonly seat: number;
  readonly options: SeatOptions;
  readonly onChange: (options: SeatOptions) => void;
}

function SeatRow({ seat, options, onChange }: RowProps): JSX.Element {
  const { name, color, isBot } = options;
  const player = `Player ${seat + 1}`;
  return (
    <div class="row">
      <PawnBadge color={color} seat={seat} />
      <input
        aria-label={`${player}: name`}
        placeholder="Name"
        autocomplete="off"
        value={name}
        onInput={(event) => onChange({ ...options, name: event.currentTarget.value })}
      />
      <select
        aria-label={`${player}: person or bot`}
        value={isBot ? 'bot' : 'person'}
        onChange={(event) =>
          onChange({
            color,
            name: isOfferedName(options) ? '' : name,
            isBot: event.currentTarget.value === 'bot',
          })
        }
      >
        <option>person</option>
        <option>bot</option>
      </select>
      <select
        aria-label={`${player}: colour`}
        value={color}
        onChange={(event) => onChange({ ...options, color: event.currentTarget.value as Color })}
      >
        {COLORS.map((color) => (
          <option key={color}>{color}</option>
        ))}
      </select>
    </div>
  );
}
