import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { useSeenSize } from '../shell/seen-size.js';
import { Board } from './board/board.js';
import { current } from './current.js';
import { Players } from './players.js';
import { Stage } from './stage.js';
import { thisTurnIn } from './this-turn.js';

/** In CSS pixels. A screen that is lower has no room for the masthead and the toolbar as well. */
const LOW_SCREEN = 480;

/** All of a turn. On a small screen it fills what can be seen, also above a keyboard. */
export function InPlay(): JSX.Element {
  const { view, events, question } = current.scene.value;
  const turn = thisTurnIn(events);
  const mover = turn.findLast((event) => 'who' in event)?.who.seat;
  const { width, height } = useSeenSize();
  const isLow = height < LOW_SCREEN;
  const isTyping = question?.kind === 'guess' || question?.kind === 'call';

  // Not at every event, so that someone who has scrolled to the log can read it.
  const area = useRef<HTMLDivElement>(null);
  const typingHeight = isTyping && height;
  const answerCount = current.game.answers.length;
  useEffect(() => {
    // After the app has scrolled a new page to its top.
    const timer = setTimeout(() =>
      area.current?.scrollIntoView({ block: isLow ? 'start' : 'end' }),
    );
    return (): void => clearTimeout(timer);
  }, [width, isLow, typingHeight, answerCount]);

  const classes = ['in-play', isLow && 'is-low', isTyping && 'is-typing'].filter(Boolean);
  return (
    <div class={classes.join(' ')} style={{ '--seen-height': `${height}px` }} ref={area}>
      <Board view={view} followed={view.winner === undefined ? mover : undefined} />
      <Stage turn={turn} />
      <Players view={view} turn={turn} />
    </div>
  );
}
