import './jumanji.css';
import { jumanjiGame } from '@parlor/jumanji';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Frame } from '../shell/frame.js';
import { Log } from '../shell/log.js';
import { showNotice } from '../shell/notice.js';
import type { PageProps, Room } from '../shell/room.js';
import { Board } from './board.js';
import { Cover } from './cover.js';
import { Legend } from './legend.js';
import { Players } from './players.js';
import { Rules } from './rules.js';
import { fillSeats, SeatingForm, type Entrant } from './seating-form.js';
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

const PERSON_AGAINST_BOT = fillSeats([{ name: '', color: 'red', isBot: false }], 2);

function Page({ openSave }: PageProps): JSX.Element {
  const { view, question } = sitting.scene.value;
  const [entrants, setEntrants] = useState<readonly Entrant[]>(PERSON_AGAINST_BOT);
  // An undo or a new game comes back to the form, which then has whoever was playing.
  useEffect(() => {
    if (view.players.length > 0) setEntrants(view.players);
  }, [view]);

  const isSeating = question?.kind === 'seats';
  return (
    <Frame
      title={jumanjiRoom.title}
      sitting={sitting}
      openSave={openSave}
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
            <SeatingForm entrants={entrants} counts={question.choices} onChange={setEntrants} />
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
