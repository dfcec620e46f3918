import { listWords, quote } from '@parlor/input';
import { RESCUE_ROLLS, type JumanjiEvent } from '@parlor/jumanji';
import type { JSX } from 'preact';
import { RescueDie } from './art/dice.js';

type Of<Kind> = Extract<JumanjiEvent, { kind: Kind }>;

interface Props {
  readonly told: Of<'riddle-told'>;
  readonly answered: Of<'riddle-answered'> | undefined;
  /** Whether the rescue die has been rolled. */
  readonly isFaced: boolean;
}

/** The card that was drawn: its riddle, and then its answer. */
export function RiddleCard({ told, answered, isFaced }: Props): JSX.Element {
  return (
    <section class={`riddle-card stack ${isFaced ? 'is-faced' : ''}`} aria-label="The card">
      <p class="heading clipped">
        {told.isForEveryone
          ? `A danger for everyone. ${told.who.name} guesses`
          : `A danger for ${told.who.name}`}
      </p>
      <p class="riddle" id="riddle" dir="auto">
        {told.riddle}
      </p>
      {!answered && (
        <p class="small">
          Solve it for {RESCUE_ROLLS.solved} rescue rolls, not {RESCUE_ROLLS.unsolved}. A life is at
          stake.
        </p>
      )}
      {answered && <Answer {...answered} />}
    </section>
  );
}

function Answer({ card, guess, isSolved, rescueRolls }: Of<'riddle-answered'>): JSX.Element {
  return (
    <div class="answer">
      <RescueDie face={card.rescue} />
      <div>
        <p>
          {isSolved ? '✓ Solved' : '✗ Not solved'}: <b>{card.danger}</b>
          {guess && !isSolved && (
            <>
              , not <bdi>{quote(guess)}</bdi>
            </>
          )}
        </p>
        <p class="small">
          {rescueRolls} rolls to get {listWords([...new Set([card.rescue, 'hourglass'])])} and go
          forward {card.spaces}, or else lose a life and go back.
        </p>
      </div>
    </div>
  );
}
