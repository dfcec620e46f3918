import { jumanjiGame, type JumanjiEvent, type JumanjiView } from '@parlor/jumanji';
import type { JSX } from 'preact';
import { PlayOn, SpeedControl } from '../shell/controls/pace.js';
import { useFocusIfLost } from '../shell/focus.js';
import { Refused } from '../shell/notice.js';
import { NumberDie, RescueDie } from './art/dice.js';
import { PawnBadge } from './art/pawn.js';
import { current } from './current.js';
import { Prompt } from './prompt.js';
import { RiddleCard } from './riddle-card.js';

const OPENS_A_MOVE: readonly JumanjiEvent['kind'][] = ['started', 'moved', 'rhino-faced'];

/** The heading and the card tell of these. */
const SHOWN_ELSEWHERE: readonly JumanjiEvent['kind'][] = [
  'turn-started',
  'riddle-told',
  'riddle-answered',
];

/** Where the game is played: whose turn it is, what they can do, the dice and the card. */
export function Stage(): JSX.Element {
  const { view, events, moment, pause, question } = current.scene.value;
  // The dice and the card of one move stay out until the next roll.
  const move = events.slice(
    Math.max(
      0,
      events.findLastIndex(({ kind }) => OPENS_A_MOVE.includes(kind)),
    ),
  );
  const told = move.find((event) => event.kind === 'riddle-told');
  const rolled = move.findLast((event) => diceOf(event).length > 0);
  const news = move.findLast(({ kind }) => !SHOWN_ELSEWHERE.includes(kind));

  return (
    <section class="stage panel stack" aria-label="The turn">
      <div class="turn">
        <Heading view={view} />
        <SpeedControl speed={current.speed} />
      </div>
      {pause === undefined ? (
        <Prompt key={moment} question={question} view={view} />
      ) : (
        <SkipAhead />
      )}
      <Refused reason={current.refusal.value} />
      {news && (
        <div class="tray row">
          {rolled && (
            <div class="row" key={moment - move.length + move.indexOf(rolled)}>
              {diceOf(rolled)}
            </div>
          )}
          <p>{jumanjiGame.describe(news)}</p>
        </div>
      )}
      {told && (
        <RiddleCard
          told={told}
          answered={move.find((event) => event.kind === 'riddle-answered')}
          isAsked={question?.kind === 'guess'}
        />
      )}
    </section>
  );
}

function SkipAhead(): JSX.Element {
  return (
    <PlayOn current={current} label="Skip ahead" buttonRef={useFocusIfLost<HTMLButtonElement>()} />
  );
}

function Heading({ view }: { readonly view: JumanjiView }): JSX.Element {
  if (view.winner === 'jungle') return <h2>The jungle wins</h2>;
  const seat = view.winner ?? view.current ?? -1;
  const player = view.players[seat];
  if (!player) return <h2>Into the jungle</h2>;
  return (
    <>
      <PawnBadge color={player.color} seat={seat} />
      <h2>
        <bdi>{player.name}</bdi>
        {view.winner === undefined ? '’s turn' : ' wins!'}
      </h2>
    </>
  );
}

function diceOf(event: JumanjiEvent): JSX.Element[] {
  if (event.kind === 'rescue-rolled')
    return event.faces.map((face, at) => <RescueDie key={at} face={face} />);
  const faces = 'roll' in event ? [event.roll] : event.kind === 'wait-rolled' ? event.faces : [];
  return faces.map((face, at) => <NumberDie key={at} face={face} />);
}
