import './tournament.css';
import { describeAssumptions, tournamentGame } from '@parlor/tournament';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { focusOnTitle } from '../shell/focus.js';
import { Frame } from '../shell/frame.js';
import { Log } from '../shell/log.js';
import { showNotice } from '../shell/notice.js';
import { PlainQuestion } from '../shell/plain-question.js';
import { Refused } from '../shell/refused.js';
import type { PageProps, Room } from '../shell/room.js';
import { Arena } from './arena.js';
import { Builder } from './builder.js';
import { draft, FIRST_LINEUPS } from './draft.js';
import { backToBuilder } from './hand-over.js';
import { loadLineups, saveLineups } from './lineup-file.js';
import { Portrait } from './portrait.js';
import { Result } from './result.js';
import { currentScreen } from './screen.js';
import { sitting } from './sitting.js';
import { Standings } from './standings.js';
import { nextUndo } from './undo.js';

export const tournamentRoom: Room = {
  id: tournamentGame.id,
  title: 'Tournament',
  about: 'Build two lineups of fantasy fighters, see their true chances, and watch them fight.',
  Cover: () => (
    <div class="poster">
      <Portrait type="Vampire" />
      vs
      <Portrait type="Medusa" />
    </div>
  ),
  Page,
  open: (save) => sitting.open(save),
  load: loadLineups,
  loads: 'lineups',
};

const RULES = (
  <>
    <p>
      The two front fighters strike in turn, and damage is attack less defense less armor. The
      winner goes to the back of the lineup, and the loser on the pile. When a lineup is empty, the
      higher score wins.
    </p>
    {describeAssumptions('coin').map((rule) => (
      <p key={rule}>{rule}</p>
    ))}
  </>
);

function Page({ openFile }: PageProps): JSX.Element {
  const { view, question } = sitting.scene.value;
  const screen = currentScreen();

  // Each screen replaces the whole page, so it is entered at the top, by eye and by keyboard.
  useEffect(() => {
    if (document.activeElement === document.body) focusOnTitle();
    scrollTo(0, 0);
  }, [screen]);

  function startAgain(): void {
    if (screen === 'builder') draft.change(FIRST_LINEUPS);
    showNotice(backToBuilder());
  }

  return (
    <Frame
      title={tournamentRoom.title}
      sitting={sitting}
      openFile={openFile}
      onNew={startAgain}
      onUndo={nextUndo()}
      onSave={screen === 'builder' ? saveLineups : undefined}
      rules={RULES}
      hasDice
    >
      {screen === 'builder' && <Builder />}
      {screen === 'arena' && <Arena />}
      {screen === 'result' && <Result />}
      {screen === 'question' && question && (
        <div class="panel stack">
          <PlainQuestion question={question} onAnswer={(line) => sitting.send(line)} />
          <Refused reason={sitting.refusal.value} />
        </div>
      )}
      {screen !== 'builder' && (
        <>
          <Standings view={view} />
          <Log lines={sitting.log} />
        </>
      )}
    </Frame>
  );
}
