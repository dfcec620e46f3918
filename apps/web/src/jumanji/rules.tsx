import { STARTING_LIVES } from '@parlor/jumanji';
import type { JSX } from 'preact';

export function Rules(): JSX.Element {
  return (
    <>
      <p>
        Be the first to reach the centre and call out “Jumanji”. On your turn, roll, move, and obey
        the space.
      </p>
      <p>
        <b>A plain space.</b> Draw a card, guess its riddle, and face its danger.
      </p>
      <p>
        <b>Jungle.</b> The same, but everyone faces the danger.
      </p>
      <p>
        <b>Wait for 5 or 8.</b> The others roll two dice until one gets 5 or 8. Each miss sets you
        back a space.
      </p>
      <p>
        <b>Rhino.</b> Block an opponent until they roll an even number.
      </p>
      <p>
        To face a danger, roll the rescue die for the card’s rescue or the hourglass. Solving the
        riddle earns more rolls. If you are saved, go forward by the card’s number. If not, go back
        that far and lose one of your {STARTING_LIVES} lives. If everyone is out, the jungle wins.
      </p>
      <p>
        A guess need not be exact. The table has the last word: Count it takes a miss, and Refuse it
        turns a guess down.
      </p>
      <p>After an undo you may know a riddle’s answer, so agree on whether that is fair.</p>
    </>
  );
}
