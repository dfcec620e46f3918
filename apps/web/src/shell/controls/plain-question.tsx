import type { Question } from '@parlor/transducer';
import type { JSX } from 'preact';
import { AnswerBox } from './answer-box.js';

interface Props {
  readonly question: Question;
  readonly onAnswer: (line: string) => boolean;
}

/** Any question in the game's own words, for a save that stopped in the middle of setting up. */
export function PlainQuestion({ question, onAnswer }: Props): JSX.Element {
  return (
    <div class="stack">
      <AnswerBox key={question.text} label={question.text} action="Answer" onAnswer={onAnswer} />
      <div class="row">
        {question.choices.map((choice) => (
          <button key={choice} onClick={() => onAnswer(choice)}>
            {choice}
          </button>
        ))}
      </div>
      <p class="muted small">{question.help}</p>
    </div>
  );
}
