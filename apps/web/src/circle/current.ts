import type { CircleEvent } from '@parlor/circle-game';
import { CurrentGame } from '../shell/game/current-game.js';
import { circleOnBothLists, type BothViews } from './both-lists.js';

export const current: CurrentGame<object, CircleEvent, BothViews> = new CurrentGame(
  {
    ...circleOnBothLists,
    summarize: ({ names, capacity }) => ({
      players: names.join(', ') || 'Nobody',
      state: `${names.length} of ${capacity} seats taken`,
    }),
    // The page has buttons where the terminal has commands.
    reword: (refusal) =>
      refusal
        .replace(/^ADD needs.*/, 'Type a name first.')
        .replace(/\. REMOVE someone first\.$/, '. Take someone out with ✕.')
        .replace(/\. ADD a player first\.$/, '. Add a player first.'),
  },
  {},
);
