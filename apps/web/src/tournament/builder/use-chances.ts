import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Chances, Slot } from './chances.js';

let idleWorker: Worker | undefined;

/** The latest chances that a worker has found, and whether they are for other lineups than these. */
export function useChances(slots: readonly Slot[]): { chances?: Chances; isStale: boolean } {
  const matchup = useMemo(() => slots.map(({ team, type }) => team + type).join(), [slots]);
  const [found, setFound] = useState<{ matchup: string; chances: Chances }>();

  useEffect(() => {
    const worker =
      idleWorker ?? new Worker(new URL('chances-worker.ts', import.meta.url), { type: 'module' });
    idleWorker = undefined;
    worker.onmessage = ({ data }: MessageEvent<Chances>): void => {
      idleWorker = worker;
      setFound({ matchup, chances: data });
    };
    worker.onerror = (): void => {
      const refusal = 'The chances cannot be worked out. Is "parlor web" still running?';
      setFound({ matchup, chances: { refusal } });
    };
    worker.postMessage(slots);

    // A worker that is busy with the old lineups can only be stopped by ending it.
    return (): void => {
      if (worker !== idleWorker) worker.terminate();
    };
  }, [matchup]);
  return { chances: found?.chances, isStale: found?.matchup !== matchup };
}
