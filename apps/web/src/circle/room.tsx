import './circle.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { AnswerBox } from '../shell/controls/answer-box.js';
import { Log } from '../shell/controls/log.js';
import { Refused, showNotice } from '../shell/notice.js';
import type { Room } from '../shell/room.js';
import { ArrayPicture } from './array-picture.js';
import { current } from './current.js';
import { RingPicture } from './ring-picture.js';
import { RoundTable } from './round-table.js';
import { TurnOrder } from './turn-order.js';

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

/** A phone has room for one picture beside the controls, and a wider screen shows them all. */
function Page(): JSX.Element {
  const { view, events, moment } = current.scene.value;
  const [choice, setChoice] = useState({ isTable: false, moment });
  const latest = events.at(-1);
  const round = latest?.kind === 'played' && latest.names.length > 1 ? latest.names : undefined;
  // A round changes neither picture, so its turns take their place until the next press.
  const showsRound = round && choice.moment !== moment;
  const nextIsTable = showsRound ? choice.isTable : !choice.isTable;
  const refusal = current.refusal.value;

  return (
    <>
      <div class="circle" data-shows={showsRound ? 'round' : choice.isTable ? 'table' : 'lists'}>
        <div class="commands">
          <AnswerBox
            label="Who joins?"
            placeholder="Name"
            action="Add"
            isRequired
            onAnswer={(name) => current.send(`ADD ${name}`)}
          >
            <button type="button" onClick={() => current.send('PLAY')}>
              Play
            </button>
            <button type="button" onClick={() => current.send('PLAYROUND')}>
              Play a round
            </button>
          </AnswerBox>
        </div>
        <TurnOrder
          names={view.names}
          showNextAt={latest?.kind === 'removed' ? undefined : moment}
          onRemove={(name) => current.send(`REMOVE ${name}`)}
        />
        <div class="latest">
          {refusal ? (
            <Refused reason={refusal} />
          ) : (
            <p>{round ? `A round of ${round.length} turns.` : current.log.at(-1)}</p>
          )}
          <button onClick={() => setChoice({ isTable: nextIsTable, moment })}>
            <span class="for-screen-readers">Show the </span>
            {nextIsTable ? 'Table' : 'Lists'}
          </button>
        </div>
        <div class="table panel">
          <RoundTable view={view} />
        </div>
        {round && (
          <ol class="round panel" aria-label="The round">
            {round.map((name, at) => (
              <li key={at} class="clipped">
                {name}
              </li>
            ))}
          </ol>
        )}
        <section class="lists panel" aria-label="The two lists">
          <ArrayPicture change={view.array} />
          <RingPicture change={view.ring} firstTurn={view.longestSeated} />
        </section>
      </div>
      <p class="muted small">
        The two lists are the real ones, after the same commands. The last one’s work is marked: an
        arrow on each player who shifted, and a thick line for each link that was set.
      </p>
      <Log lines={current.log} />
    </>
  );
}
