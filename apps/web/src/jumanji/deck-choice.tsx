import { listWords } from '@parlor/input';
import { answersOf } from '@parlor/jumanji';
import type { JSX } from 'preact';
import { FileButton } from '../shell/controls/buttons.js';
import { showNotice } from '../shell/notice.js';
import { BUILT_IN_CARDS, current, startAgain } from './current.js';

/** Which deck is in use, how to change it, and what solves its cards. */
export function DeckChoice(): JSX.Element {
  const { cards } = current.game.options;
  const isBuiltIn = JSON.stringify(cards) === JSON.stringify(BUILT_IN_CARDS);
  return (
    <div class="deck row small">
      <p class="muted">
        {isBuiltIn ? 'The built-in deck' : 'Your deck'} has {cards.length}{' '}
        {cards.length === 1 ? 'card' : 'cards'}. Drop a deck file anywhere to play with it.
      </p>
      <FileButton>Load a deck</FileButton>
      {!isBuiltIn && (
        <button type="button" onClick={() => showNotice(startAgain(BUILT_IN_CARDS))}>
          Use the built-in deck
        </button>
      )}
      <details>
        <summary>What solves each card (gives the answers away)</summary>
        <ol class="stack">
          {cards.map(({ riddle, danger, also }, at) => (
            <li key={at}>
              <p class="muted" dir="auto">
                {riddle}
              </p>
              <p>Solved by {listWords(answersOf({ danger, also }).map((it) => `“${it}”`))}.</p>
            </li>
          ))}
        </ol>
      </details>
    </div>
  );
}
