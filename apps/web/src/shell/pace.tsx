import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { useFocusIfLost } from './focus.js';
import type { Sitting } from './sitting.js';

/** What each speed multiplies the pauses by. */
const SPEEDS: Readonly<Record<string, number>> = {
  Slow: 2,
  Normal: 1,
  Fast: 0.25,
  Paused: Infinity,
};

/** Few enough that the page can answer between two batches. */
const EVENTS_SKIPPED_AT_ONCE = 20_000;

const speed = signal('Normal');

export function SpeedControl(): JSX.Element {
  return (
    <label class="row small">
      Speed
      <select value={speed.value} onChange={(event) => (speed.value = event.currentTarget.value)}>
        {Object.keys(SPEEDS).map((name) => (
          <option key={name}>{name}</option>
        ))}
      </select>
    </label>
  );
}

interface Props<Options, Event, View> {
  readonly sitting: Sitting<Options, Event, View>;
  readonly label: string;
}

/** The clock that plays a game on for as long as this is drawn, and the button that skips it. */
export function PlayOn<Options, Event, View>({
  sitting,
  label,
}: Props<Options, Event, View>): JSX.Element {
  const [skippedGame, setSkippedGame] = useState<object>();
  const scene = sitting.scene.value;
  const isSkipping = skippedGame === sitting.game;
  const factor = SPEEDS[speed.value] ?? 1;

  useEffect(() => {
    if (scene.pause === undefined || (factor === Infinity && !isSkipping)) return;
    const timer = isSkipping
      ? setTimeout(() => sitting.skip(EVENTS_SKIPPED_AT_ONCE))
      : setTimeout(() => sitting.step(), scene.pause * factor);
    return (): void => clearTimeout(timer);
  }, [sitting, scene, factor, isSkipping]);

  return (
    <button ref={useFocusIfLost()} onClick={() => setSkippedGame(sitting.game)}>
      {label}
    </button>
  );
}
