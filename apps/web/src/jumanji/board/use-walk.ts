import { useEffect, useState } from 'preact/hooks';

const MILLISECONDS_A_SPACE = 130;
const LONGEST_WALK = 6;

/** Positions that follow `targets` one space at a time, unless the player prefers less motion. */
export function useWalk(targets: readonly number[]): readonly number[] {
  const [walked, setWalked] = useState(targets);
  const longest = matchMedia('(prefers-reduced-motion: reduce)').matches ? 0 : LONGEST_WALK;
  const shown = targets.map((target, seat) => {
    const position = walked[seat] ?? target;
    return Math.abs(target - position) > longest ? target : position;
  });

  useEffect(() => {
    if (walked.join() === targets.join()) return;
    const next = shown.map(
      (position, seat) => position + Math.sign((targets[seat] ?? 0) - position),
    );
    const timer = setTimeout(setWalked, MILLISECONDS_A_SPACE, next);
    return (): void => clearTimeout(timer);
  }, [walked.join(), targets.join()]);
  return shown;
}
