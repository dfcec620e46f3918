import './jumanji.css';
import { FileError } from '@parlor/input';
import { jumanjiDemo, jumanjiGame } from '@parlor/jumanji';
import type { JSX } from 'preact';
import { Log } from '../shell/controls/log.js';
import { Frame } from '../shell/frame.js';
import { showNotice } from '../shell/notice.js';
import type { PageProps, Room } from '../shell/room.js';
import { Board } from './board/board.js';
import { Legend } from './board/legend.js';
import { Cover } from './cover.js';
import { current, loadDeck, startAgain } from './current.js';
import { Players } from './players.js';
import { Rules } from './rules.js';
import { SeatingForm } from './seating-form.js';
import { Stage } from './stage.js';

export const jumanjiRoom: Room = {
  id: jumanjiGame.id,
  title: 'Jumanji',
  about: 'Race through a jungle of riddles. For two to four people and bots, at one screen.',
  Cover,
  Page,
  saves: [
    { id: jumanjiGame.id, open: (save) => current.open(save) },
    { id: jumanjiDemo.id, open: refuseDemo },
  ],
  load: loadDeck,
  loads: 'a deck',
};

function refuseDemo(): never {
  throw FileError.of(
    'This is a save of the phase 1 driver, which runs only in a terminal. Use "parlor resume".',
    1,
  );
}

function Page({ openFile }: PageProps): JSX.Element {
  const { view, question } = current.scene.value;
  const isSeating = question?.kind === 'seats';
  return (
    <Frame
      title={jumanjiRoom.title}
      current={current}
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
            <SeatingForm />
          ) : (
            <>
              <Stage />
              <Players view={view} />
              <Log lines={current.log} />
            </>
          )}
        </div>
      </div>
    </Frame>
  );
}
