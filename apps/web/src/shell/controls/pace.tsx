import { signal, type Signal } from '@preact/signals';
import type { JSX, Ref } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { SPEEDS, type AnyCurrentGame, type Speed } from '../game/current-game.js';
import { unlessDoubleClick } from './buttons.js';

/** What each speed multiplies the pauses by. */
const PAUSE_FACTORS = { Slow: 2.5, Normal: 1, Fast: 0.25, Paused: Infinity } as const;

/** Few enough that the page can answer between two batches. */
const EVENTS_SKIPPED_AT_ONCE = 20_000;

/** No game goes on behind its rules. */
export const areRulesOpen: Signal<boolean> = signal(false);

export function SpeedControl({ speed }: { readonly speed: Signal<Speed> }): JSX.Element {
  return (
    <label class="speed row small">
      <span>Speed</span>
      <select
        value={speed.value}
        onChange={(event) => (speed.value = event.currentTarget.value as Speed)}
      >
        {SPEEDS.map((name) => (
          <option key={name}>{name}</option>
        ))}
      </select>
    </label>
  );
}

interface Props {
  readonly current: AnyCurrentGame;
  readonly label: string;
  /** Whether the button goes on by one event, and not to the next question. */
  readonly isByStep?: boolean;
  readonly buttonRef?: Ref<HTMLButtonElement>;
}

/** The clock that plays a game on for as long as this is drawn, and the button that skips it. */
export function PlayOn({ current, label, isByStep, buttonRef }: Props): JSX.Element {
  const [skippedGame, setSkippedGame] = useState<object>();
  const scene = current.scene.value;
  const isSkipping = skippedGame === current.game;
  const isHeld = current.isFollowing.value || areRulesOpen.value;
  const factor = PAUSE_FACTORS[isHeld ? 'Paused' : current.speed.value];

  useEffect(() => {
    if (scene.pause === undefined || (factor === Infinity && !isSkipping)) return;
    const timer = isSkipping
      ? setTimeout(() => current.skip(EVENTS_SKIPPED_AT_ONCE))
      : setTimeout(() => current.step(), scene.pause * factor);
    return (): void => clearTimeout(timer);
  }, [current, scene, factor, isSkipping]);

  return (
    <button
      ref={buttonRef}
      onClick={unlessDoubleClick(() => (isByStep ? current.step() : setSkippedGame(current.game)))}
    >
      {label}
    </button>
  );
}
