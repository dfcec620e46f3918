import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Setup } from '../setup.js';
import type { Matchup } from './chances.js';
import type { JOBS } from './jobs.js';

type Job = keyof typeof JOBS;
type Input<Of extends Job> = Parameters<(typeof JOBS)[Of]>[0];

/** What a job gives, or why it could not be done. */
export type Answer<Of extends Job> = ReturnType<(typeof JOBS)[Of]> | { readonly refusal: string };

const idleWorkers: Worker[] = [];

/** Has a worker do a job. Gives a function that calls it off. */
export function startJob<Of extends Job>(
  job: Of,
  input: Input<Of>,
  onAnswer: (answer: Answer<Of>) => void,
  onProgress?: (percent: number) => void,
): () => void {
  const worker =
    idleWorkers.pop() ?? new Worker(new URL('odds-worker.ts', import.meta.url), { type: 'module' });
  let isBusy = true;
  worker.onmessage = ({
    data,
  }: MessageEvent<{ percent: number } | { answer: Answer<Of> }>): void => {
    if ('percent' in data) return onProgress?.(data.percent);
    isBusy = false;
    idleWorkers.push(worker);
    onAnswer(data.answer);
  };
  worker.onerror = (): void =>
    onAnswer({ refusal: 'The chances cannot be worked out. Is "parlor web" still running?' });
  worker.postMessage({ job, input });

  // A worker that is busy can only be stopped by ending it.
  return (): void => {
    if (!isBusy) return;
    worker.onmessage = null;
    worker.terminate();
  };
}

/** The latest answer to a job that is done again at each change, and whether it is for another input than this. */
export function useAnswer<Of extends Job>(
  job: Of,
  input: Input<Of>,
): { answer?: Answer<Of>; isStale: boolean } {
  const key = useMemo(() => JSON.stringify(input), [input]);
  const [found, setFound] = useState<{ key: string; answer: Answer<Of> }>();
  useEffect(() => startJob(job, input, (answer) => setFound({ key, answer })), [key]);
  return { answer: found?.answer, isStale: found?.key !== key };
}

export function matchupOf({ entries, rules }: Setup): Matchup {
  return { slots: entries.map(({ team, type }) => ({ team, type })), settings: rules.toJSON() };
}
