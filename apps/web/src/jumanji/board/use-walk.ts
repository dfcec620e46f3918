import { useEffect, useState } from 'preact/hooks';

const MILLISECONDS_A_SPACE = 130;
const LONGEST_WALK = 6;

/** A position that follows `target` one space at a time, unless the player prefers less motion. */
export function useWalk(target: number): number {
  const [position, setPosition] = useState(target);
  const jumps =
    Math.abs(target - position) > LONGEST_WALK ||
    matchMedia('(prefers-reduced-motion: reduce)').matches;

  useEffect(() => {
    if (position === target) return;
    if (jumps) return setPosition(target);
    const timer = setTimeout(
      () => setPosition(position + Math.sign(target - position)),
      MILLISECONDS_A_SPACE,
    );
    return (): void => clearTimeout(timer);
  }, [position, target, jumps]);
  return jumps ? target : position;
}
