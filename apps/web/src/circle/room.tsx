import './circle.css';
import type { JSX } from 'preact';
import { AnswerBox } from '../shell/answer-box.js';
import { Frame } from '../shell/frame.js';
import { Log } from '../shell/log.js';
import { showNotice } from '../shell/notice.js';
import { Refused } from '../shell/refused.js';
import type { PageProps, Room } from '../shell/room.js';
import { Sitting } from '../shell/sitting.js';
import { ArrayPicture } from './array-picture.js';
import { circleOnBothLists } from './both-lists.js';
import { RingPicture } from './ring-picture.js';
import { RoundTable } from './round-table.js';
import { TurnOrder } from './turn-order.js';

const sitting = new Sitting(circleOnBothLists, {});

export const circleRoom: Room = {
  id: circleOnBothLists.id,
  title: 'Circle',
  about: 'Take turns round a table, and watch an array and a linked ring keep the same order.',
  Cover: () => (
    <RoundTable view={{ names: ['X', 'Y', 'Z', 'P', 'Q'], longestSeated: 4, capacity: 20 }} />
  ),
  Page,
  open: (save) => sitting.open(save),
};

const RULES = (
  <>
    <p>
      Players take turns clockwise. A newcomer sits right after whoever played last, and so is next.
    </p>
    <p>
      Nobody loses a turn when someone else leaves. Of two namesakes, the one who plays sooner
      leaves first.
    </p>
  </>
);

function Page({ openFile }: PageProps): JSX.Element {
  const { view } = sitting.scene.value;
  const startAgain = (): void => showNotice(sitting.begin({}));
  return (
    <Frame
      title={circleRoom.title}
      sitting={sitting}
      openFile={openFile}
      onNew={startAgain}
      rules={RULES}
    >
      <div class="circle">
        <div class="commands panel stack">
          <AnswerBox
            label="Who joins?"
            action="Add"
            isRequired
            onAnswer={(name) => sitting.send(`ADD ${name}`)}
          >
            <div class="row">
              <button type="button" onClick={() => sitting.send('PLAY')}>
                Play
              </button>
              <button type="button" onClick={() => sitting.send('PLAYROUND')}>
                Play a round
              </button>
            </div>
          </AnswerBox>
          <Refused reason={sitting.refusal.value} />
        </div>
        <div class="panel">
          <p class="latest">{sitting.log.at(-1)}</p>
          <RoundTable view={view} />
        </div>
        <section class="lists panel" aria-label="The two lists">
          <ArrayPicture change={view.array} />
          <RingPicture change={view.ring} firstTurn={view.longestSeated} />
          <p class="muted small">
            The two real lists, after the same commands. The last one’s work is marked: an arrow on
            each player who shifted, and a thick line for each link that was set.
          </p>
        </section>
        <div class="panel">
          <TurnOrder names={view.names} onRemove={(name) => sitting.send(`REMOVE ${name}`)} />
        </div>
      </div>
      <Log lines={sitting.log} />
    </Frame>
  );
}
