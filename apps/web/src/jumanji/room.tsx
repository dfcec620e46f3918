import './jumanji.css';
import { jumanjiGame } from '@parlor/jumanji';
import type { JSX } from 'preact';
import { Frame } from '../shell/frame.js';
import { Log } from '../shell/log.js';
import { showNotice } from '../shell/notice.js';
import type { PageProps, Room } from '../shell/room.js';
import { Board } from './board.js';
import { Cover } from './cover.js';
import { Legend } from './legend.js';
import { Players } from './players.js';
import { Rules } from './rules.js';
import { SeatingForm } from './seating-form.js';
import { loadDeck, sitting, startAgain } from './sitting.js';
import { Stage } from './stage.js';

export const jumanjiRoom: Room = {
  id: jumanjiGame.id,
  title: 'Jumanji',
  about: 'Race through a jungle of riddles. For two to four people and bots, at one screen.',
  Cover,
  Page,
  open: (save) => sitting.open(save),
  load: loadDeck,
  loads: 'a deck',
};

function Page({ openFile }: PageProps): JSX.Element {
  const { view, question } = sitting.scene.value;
  const isSeating = question?.kind === 'seats';
  return (
    <Frame
      title={jumanjiRoom.title}
      sitting={sitting}
      openFile={openFile}
      onNew={() => showNotice(startAgain())}
      rules={<Rules />}
      hasDice
    >
      <div class={`jumanji ${isSeating ? 'is-seating' : ''}`}>
        <div class="stack">
          <Board view={view} />
          <Legend />
        </div>
        <div class="stack">
          {isSeating ? (
            <SeatingForm counts={question.choices} />
          ) : (
            <>
              <Stage />
              <Players view={view} />
              <Log lines={sitting.log} />
            </>
          )}
        </div>
      </div>
    </Frame>
  );
}
