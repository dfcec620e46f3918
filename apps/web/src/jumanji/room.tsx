import './jumanji.css';
import './small-screen.css';
import { jumanjiDemo } from '@parlor/jumanji';
import type { JSX } from 'preact';
import { Log } from '../shell/controls/log.js';
import { showNotice } from '../shell/notice.js';
import type { Room } from '../shell/room.js';
import { JUNGLE } from './art/jungle.js';
import { Pawn } from './art/pawn.js';
import { Rhino } from './art/rhino.js';
import { Board } from './board/board.js';
import { Legend } from './board/legend.js';
import { current, DECK, startAgain } from './current.js';
import { InPlay } from './in-play.js';
import { Rules } from './rules.js';
import { SeatingForm } from './seating-form.js';

export const jumanjiRoom: Room = {
  current,
  title: 'Jumanji',
  about: 'Race through a jungle of riddles. For two to four people and bots, at one screen.',
  Cover,
  Page,
  Rules,
  hasDice: true,
  startAgain: () => showNotice(startAgain()),
  fileTypes: [DECK],
  refusals: {
    [jumanjiDemo.id]:
      'This is a save of the phase 1 driver, which runs only in a terminal. Use "parlor resume".',
  },
};

function Page(): JSX.Element {
  const { view, question } = current.scene.value;
  if (question?.kind === 'seats') {
    return (
      <div class="jumanji is-seating">
        <SeatingForm />
        <Board view={view} />
        <Legend />
      </div>
    );
  }
  return (
    <div class="jumanji">
      <InPlay />
      <Legend />
      <Log lines={current.log} />
    </div>
  );
}

/** The last stretch before the shrine. */
function Cover(): JSX.Element {
  return (
    <svg viewBox="-240 -160 480 320" width="100%">
      {JUNGLE}
      <g transform="translate(-140 -52) scale(1.3)">
        <Pawn color="red" seat={0} />
      </g>
      <g transform="translate(200 44) scale(1.3)">
        <Pawn color="blue" seat={1} />
      </g>
      <g transform="translate(128 36) scale(-1.3 1.3)">
        <Rhino />
      </g>
    </svg>
  );
}
