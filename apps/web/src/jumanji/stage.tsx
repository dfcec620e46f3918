import { jumanjiGame, type JumanjiEvent, type JumanjiView } from '@parlor/jumanji';
import type { JSX } from 'preact';
import { PlayOn, SpeedControl } from '../shell/controls/pace.js';
import { useFocusIfLost } from '../shell/focus.js';
import { Refused } from '../shell/notice.js';
import { NumberDie, RescueDie } from './art/dice.js';
import { PawnBadge } from './art/pawn.js';
import { current } from './current.js';
import { Overrule } from './overrule.js';
import { Prompt } from './prompt.js';
import { recapOf } from './recap.js';
import { RiddleCard } from './riddle-card.js';

/** The heading and the card tell of these. */
const SHOWN_ELSEWHERE: readonly JumanjiEvent['kind'][] = [
  'turn-started',
  'riddle-told',
  'riddle-answered',
];

/** Where the game is played: whose turn it is, the dice, the card, and at the foot what they can do. */
export function Stage({ turn }: { readonly turn: readonly JumanjiEvent[] }): JSX.Element {
  const { view, events, moment, pause, question } = current.scene.value;
  const told = turn.find((event) => event.kind === 'riddle-told');
  const rolled = turn.findLast((event) => diceOf(event).length > 0);
  const news = turn.findLast(({ kind }) => !SHOWN_ELSEWHERE.includes(kind));
  const recap = pause === undefined ? recapOf(events, view) : [];

  return (
    <section class="stage panel stack" aria-label="The turn">
      <div class="turn">
        <Heading view={view} />
        <SpeedControl speed={current.speed} />
      </div>
      {recap.length > 0 && (
        <ul class="recap small" aria-label="What the bots did">
          {recap.map((line) => (
            <li key={line}>{line}</li>
          ))}
        </ul>
      )}
      {news && (
        <div class="tray row">
          {rolled && (
            <div class="row" key={moment - turn.length + turn.indexOf(rolled)}>
              {diceOf(rolled)}
            </div>
          )}
          <p>{jumanjiGame.describe(news)}</p>
        </div>
      )}
      {told && view.winner === undefined && question?.kind !== 'call' && (
        <RiddleCard
          told={told}
          answered={turn.find((event) => event.kind === 'riddle-answered')}
          isFaced={rolled?.kind === 'rescue-rolled'}
        />
      )}
      <Refused reason={current.refusal.value} />
      <div class="actions">
        <Overrule />
        {pause === undefined ? (
          <Prompt key={moment} question={question} view={view} />
        ) : (
          <GoOn view={view} />
        )}
      </div>
    </section>
  );
}

/** A person's own turn goes on by one event, so that an Enter too many cannot skip how it ends. */
function GoOn({ view }: { readonly view: JumanjiView }): JSX.Element {
  const isOwnTurn = view.players[view.current ?? -1]?.isBot === false;
  return (
    <PlayOn
      current={current}
      label={isOwnTurn ? 'Next' : 'Skip ahead'}
      isByStep={isOwnTurn}
      buttonRef={useFocusIfLost<HTMLButtonElement>()}
    />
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
        <bdi class="clipped">{player.name}</bdi>
        <span>{view.winner === undefined ? '’s turn' : ' wins!'}</span>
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
