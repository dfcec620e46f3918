import type { JumanjiView } from '@parlor/jumanji';
import type { Question } from '@parlor/transducer';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { AnswerBox } from '../shell/controls/answer-box.js';
import { MainButton, unlessDoubleClick } from '../shell/controls/buttons.js';
import { PlainQuestion } from '../shell/controls/plain-question.js';
import { useFocusIfLost } from '../shell/focus.js';
import { showNotice } from '../shell/notice.js';
import { current, startAgain } from './current.js';

interface Props {
  /** None once the last game is over. */
  readonly question: Question | undefined;
  readonly view: JumanjiView;
}

const send = (line: string): boolean => current.send(line);

/** The controls for the game's question. */
export function Prompt({ question, view }: Props): JSX.Element | null {
  if (!question)
    return <MainButton onClick={() => showNotice(startAgain())}>Choose players</MainButton>;

  const player = view.players[view.current ?? -1];
  switch (question.kind) {
    case 'roll':
      return (
        <>
          {player?.isBlocked && (
            <p class="ask">The rhino blocks you. Only an even roll gets past it.</p>
          )}
          <MainButton onClick={() => send('')}>
            Roll<span class="for-screen-readers"> for {player?.name}</span>
          </MainButton>
        </>
      );
    case 'guess':
      return (
        <AnswerBox
          label="What is the danger?"
          action="Guess"
          placeholder="Your guess"
          onAnswer={send}
          describedBy="riddle"
          isRequired
        >
          <button type="button" onClick={() => send('')}>
            Pass
          </button>
        </AnswerBox>
      );
    case 'rhino':
      return <RhinoChoice names={view.rhinoTargets?.map(({ name }) => name) ?? []} />;
    case 'call':
      return <AnswerBox label={question.text} action="Call" onAnswer={send} isRequired />;
    case 'play-again':
      return <PlayAgain />;
    default:
      return <PlainQuestion question={question} onAnswer={send} />;
  }
}

function RhinoChoice({ names }: { readonly names: readonly string[] }): JSX.Element {
  const [chosen, choose] = useState(names[0] ?? '');
  return (
    <>
      <label class="ask" for="rhino-target">
        Whom does the rhino block? They must roll an even number to get past it.
      </label>
      <select id="rhino-target" onChange={({ currentTarget }) => choose(currentTarget.value)}>
        {names.map((name) => (
          <option key={name} value={name}>
            {name}
          </option>
        ))}
      </select>
      <MainButton onClick={() => send(chosen)}>
        Block<span class="for-screen-readers"> {chosen}</span>
      </MainButton>
    </>
  );
}

/** The keyboard waits just before the button, so that one Enter too many does not clear the board. */
function PlayAgain(): JSX.Element {
  function playAgain(): void {
    current.unpause();
    send('y');
  }
  return (
    <div
      role="group"
      aria-label="The game is over"
      tabIndex={-1}
      ref={useFocusIfLost<HTMLDivElement>()}
    >
      <button class="primary" onClick={unlessDoubleClick(playAgain)}>
        Play again
      </button>
    </div>
  );
}
