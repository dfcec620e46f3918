import './circle.css';
import type { JSX } from 'preact';
import { AnswerBox } from '../shell/controls/answer-box.js';
import { Log } from '../shell/controls/log.js';
import { CurrentGame } from '../shell/game/current-game.js';
import { Refused, showNotice } from '../shell/notice.js';
import type { Room } from '../shell/room.js';
import { ArrayPicture } from './array-picture.js';
import { circleOnBothLists } from './both-lists.js';
import { RingPicture } from './ring-picture.js';
import { RoundTable } from './round-table.js';
import { TurnOrder } from './turn-order.js';

const current = new CurrentGame(circleOnBothLists, {});

export const circleRoom: Room = {
  current,
  title: 'Circle',
  about: 'Take turns round a table, and watch an array and a linked ring keep the same order.',
  Cover: () => (
    <RoundTable view={{ names: ['X', 'Y', 'Z', 'P', 'Q'], longestSeated: 4, capacity: 20 }} />
  ),
  Page,
  Rules,
  startAgain: () => showNotice(current.begin({})),
};

function Rules(): JSX.Element {
  return (
    <>
      <p>
        Players take turns clockwise. A newcomer sits right after whoever played last, and so is
        next.
      </p>
      <p>
        Nobody loses a turn when someone else leaves. Of two namesakes, the one who plays sooner
        leaves first.
      </p>
    </>
  );
}

function Page(): JSX.Element {
  const { view } = current.scene.value;
  return (
    <>
      <div class="circle">
        <div class="commands panel stack">
          <AnswerBox
            label="Who joins?"
            action="Add"
            isRequired
            onAnswer={(name) => current.send(`ADD ${name}`)}
          >
            <div class="row">
              <button type="button" onClick={() => current.send('PLAY')}>
                Play
              </button>
              <button type="button" onClick={() => current.send('PLAYROUND')}>
                Play a round
              </button>
            </div>
          </AnswerBox>
          <Refused reason={current.refusal.value} />
        </div>
        <div class="panel">
          <p class="latest">{current.log.at(-1)}</p>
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
          <TurnOrder names={view.names} onRemove={(name) => current.send(`REMOVE ${name}`)} />
        </div>
      </div>
      <Log lines={current.log} />
    </>
  );
}
