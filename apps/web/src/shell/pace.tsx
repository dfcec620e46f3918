import type { Signal } from '@preact/signals';
import type { JSX, Ref } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { unlessDoubleClick } from './double-click.js';
import type { Sitting } from './sitting.js';
import { PAUSE_FACTORS, SPEEDS, type Speed } from './speed.js';

/** Few enough that the page can answer between two batches. */
const EVENTS_SKIPPED_AT_ONCE = 20_000;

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

interface Props<Options, Event, View> {
  readonly sitting: Sitting<Options, Event, View>;
  readonly label: string;
  readonly buttonRef?: Ref<HTMLButtonElement>;
}

/** The clock that plays a game on for as long as this is drawn, and the button that skips it. */
export function PlayOn<Options, Event, View>({
  sitting,
  label,
  buttonRef,
}: Props<Options, Event, View>): JSX.Element {
  const [skippedGame, setSkippedGame] = useState<object>();
  const scene = sitting.scene.value;
  const isSkipping = skippedGame === sitting.game;
  const factor = PAUSE_FACTORS[sitting.speed.value];

  useEffect(() => {
    if (scene.pause === undefined || (factor === Infinity && !isSkipping)) return;
    const timer = isSkipping
      ? setTimeout(() => sitting.skip(EVENTS_SKIPPED_AT_ONCE))
      : setTimeout(() => sitting.step(), scene.pause * factor);
    return (): void => clearTimeout(timer);
  }, [sitting, scene, factor, isSkipping]);

  return (
    <button ref={buttonRef} onClick={unlessDoubleClick(() => setSkippedGame(sitting.game))}>
      {label}
    </button>
  );
}
