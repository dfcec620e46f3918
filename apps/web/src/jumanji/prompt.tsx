import type { JumanjiView } from '@parlor/jumanji';
import type { Question } from '@parlor/transducer';
import type { JSX } from 'preact';
import { AnswerBox } from '../shell/answer-box.js';
import { unlessDoubleClick } from '../shell/double-click.js';
import { useFocusIfLost } from '../shell/focus.js';
import { MainButton } from '../shell/main-button.js';
import { showNotice } from '../shell/notice.js';
import { PlainQuestion } from '../shell/plain-question.js';
import { sitting, startAgain } from './sitting.js';

interface Props {
  /** None once the last game is over. */
  readonly question: Question | undefined;
  readonly view: JumanjiView;
}

const send = (line: string): boolean => sitting.send(line);

/** The controls for the game's question. A guess has its box on the card instead. */
export function Prompt({ question, view }: Props): JSX.Element | null {
  if (!question)
    return <MainButton onClick={() => showNotice(startAgain())}>Choose players</MainButton>;

  const name = view.players[view.current ?? -1]?.name;
  switch (question.kind) {
    case 'roll':
      return (
        <MainButton onClick={() => send('')}>
          Roll<span class="for-screen-readers"> for {name}</span>
        </MainButton>
      );
    case 'guess':
      return null;
    case 'rhino':
      return <RhinoTargets choices={question.choices} />;
    case 'call':
      return <AnswerBox label={question.text} action="Call" onAnswer={send} isRequired />;
    case 'play-again':
      return <PlayAgain />;
    default:
      return <PlainQuestion question={question} onAnswer={send} />;
  }
}

/** The keyboard waits just before the button, so that one Enter too many does not clear the board. */
function PlayAgain(): JSX.Element {
  return (
    <div
      class="stack"
      role="group"
      aria-label="The game is over"
      tabIndex={-1}
      ref={useFocusIfLost<HTMLDivElement>()}
    >
      <button class="primary" onClick={unlessDoubleClick(() => send('y'))}>
        Play again
      </button>
    </div>
  );
}

/** The choices are each opponent's name and then colour. */
function RhinoTargets({ choices }: Pick<Question, 'choices'>): JSX.Element {
  return (
    <div class="row" role="group" aria-label="Whom does the rhino block?">
      {choices
        .filter((_, at) => at % 2 === 0)
        .map((name) => (
          <MainButton key={name} onClick={() => send(name)}>
            Block {name}
          </MainButton>
        ))}
    </div>
  );
}
