import type { JumanjiEvent } from '@parlor/jumanji';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { AnswerBox } from '../shell/controls/answer-box.js';
import { RescueDie } from './art/dice.js';
import { current } from './current.js';

type Of<Kind> = Extract<JumanjiEvent, { kind: Kind }>;

interface Props {
  readonly told: Of<'riddle-told'>;
  readonly answered: Of<'riddle-answered'> | undefined;
  readonly isAsked: boolean;
}

/** The card that was drawn: its riddle, then a box for the guess or its answer. */
export function RiddleCard({ told, answered, isAsked }: Props): JSX.Element {
  const card = useRef<HTMLElement>(null);
  const isTyped = answered?.guess !== undefined;
  // On a phone the card is below the screen, and whoever is guessing needs all of it.
  useEffect(() => {
    if (isAsked || isTyped) card.current?.scrollIntoView({ block: 'nearest' });
  }, [isAsked, isTyped]);

  return (
    <section class="riddle-card stack" aria-label="The card" ref={card}>
      <p class="heading">
        {told.isForEveryone ? 'A danger for everyone' : `A danger for ${told.who.name}`}
      </p>
      <p class="riddle" id="riddle" dir="auto">
        {told.riddle}
      </p>
      {isAsked && (
        <AnswerBox
          label="What is the danger, in one word?"
          action="Guess"
          onAnswer={(guess) => current.send(guess)}
          describedBy="riddle"
          isRequired
        >
          <button type="button" onClick={() => current.send('')}>
            Pass
          </button>
        </AnswerBox>
      )}
      {answered && <Answer {...answered} />}
    </section>
  );
}

function Answer({ card, isSolved, rescueRolls }: Of<'riddle-answered'>): JSX.Element {
  return (
    <div class="answer">
      <RescueDie face={card.rescue} />
      <div>
        <p>
          {isSolved ? '✓ Solved' : '✗ Not solved'}: <b>{card.danger}</b>
        </p>
        <p class="small">
          Rescue: {card.rescue} · Rolls: {rescueRolls} · Spaces at stake: {card.spaces}
        </p>
      </div>
    </div>
  );
}
