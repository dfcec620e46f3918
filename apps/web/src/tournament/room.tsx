import './tournament.css';
import { describeAbilities, describeAssumptions } from '@parlor/tournament';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { Log } from '../shell/controls/log.js';
import { PlainQuestion } from '../shell/controls/plain-question.js';
import { focusOnTitle } from '../shell/focus.js';
import { Refused } from '../shell/notice.js';
import type { Room } from '../shell/room.js';
import { Arena } from './arena/arena.js';
import { Result } from './arena/result.js';
import { Rounds } from './arena/rounds.js';
import { Standings } from './arena/standings.js';
import { Builder } from './builder/builder.js';
import { current, currentScreen, rulesOfGame } from './current.js';
import { draft } from './draft.js';
import { LINEUP_FILE, LINEUPS, RULES_FILE } from './files.js';
import { startAgain, toolbarActions } from './hand-over.js';
import { Portrait } from './portrait.js';

export const tournamentRoom: Room = {
  current,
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
  Rules,
  hasDice: true,
  startAgain,
  actions: toolbarActions,
  alsoKeeps: { title: 'Lineups', keeper: LINEUPS },
  fileTypes: [LINEUP_FILE, RULES_FILE],
};

function Rules(): JSX.Element {
  const rules = currentScreen() === 'builder' ? draft.rules.value : rulesOfGame();
  return (
    <>
      <p>
        The two front fighters strike in turn, and damage is attack less defense less armor. The
        winner goes to the back of the lineup, and the loser on the pile. When a lineup is empty,
        the higher score wins.
      </p>
      {describeAssumptions(rules).map((rule) => (
        <p key={rule}>{rule}</p>
      ))}
      {describeAbilities(rules).map((ability) => (
        <p key={ability}>{ability}</p>
      ))}
    </>
  );
}

function Page(): JSX.Element {
  const { view, question } = current.scene.value;
  const screen = currentScreen();

  // Each screen replaces the whole page, so it is entered at the top, by eye and by keyboard.
  useEffect(() => {
    if (document.activeElement === document.body) focusOnTitle();
    // No higher than the toolbar's foot, or the masthead's links would slide under the finger.
    const toolbarFoot = document.querySelector('.toolbar')?.getBoundingClientRect().bottom ?? 0;
    scrollBy(0, Math.min(0, toolbarFoot));
  }, [screen]);

  return (
    <>
      {screen === 'builder' && <Builder />}
      {screen === 'arena' && <Arena />}
      {screen === 'result' && <Result />}
      {screen === 'question' && question && (
        <div class="panel stack">
          <PlainQuestion question={question} onAnswer={(line) => current.send(line)} />
          <Refused reason={current.refusal.value} />
        </div>
      )}
      {screen !== 'builder' && (
        <>
          <Rounds />
          <Standings view={view} />
          <Log lines={current.log} />
        </>
      )}
    </>
  );
}
