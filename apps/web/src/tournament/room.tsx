import './tournament.css';
import { tournamentGame, type TournamentEvent } from '@parlor/tournament';
import type { JSX } from 'preact';
import { Frame } from '../shell/frame.js';
import { Log } from '../shell/log.js';
import { showNotice } from '../shell/notice.js';
import { PlainQuestion } from '../shell/plain-question.js';
import { Refused } from '../shell/refused.js';
import type { PageProps, Room } from '../shell/room.js';
import { currentScreen, loadLineups, nextUndo, openTournament, saveDraft } from './actions.js';
import { Arena } from './arena.js';
import { Builder } from './builder.js';
import { Portrait } from './portrait.js';
import { Result } from './result.js';
import { sitting } from './sitting.js';
import { Standings } from './standings.js';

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
  open: openTournament,
  load: loadLineups,
  loads: 'lineups',
};

/** The rest are the terminal's tables and lists, which have pictures here. */
const LOGGED: readonly TournamentEvent['kind'][] = [
  'fight-started',
  'strike',
  'fight-won',
  'recovered',
  'finished',
];

function Page({ openSave }: PageProps): JSX.Element {
  const { view, events, question } = sitting.scene.value;
  const screen = currentScreen();
  return (
    <Frame
      title={tournamentRoom.title}
      sitting={sitting}
      openSave={openSave}
      onNew={() => showNotice(sitting.begin({}))}
      onUndo={nextUndo()}
      onSave={screen === 'builder' ? saveDraft : undefined}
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
          <Log
            lines={events.filter(({ kind }) => LOGGED.includes(kind)).map(tournamentGame.describe)}
          />
        </>
      )}
    </Frame>
  );
}
