import type { JSX } from 'preact';
import { ROOMS } from './rooms.js';
import { FileButton } from './shell/controls/buttons.js';
import { addressOf } from './shell/route.js';

/** The front page: a card for each game. */
export function Home(): JSX.Element {
  return (
    <div class="home">
      <h1 tabIndex={-1}>Pull up a chair</h1>
      <p class="muted">Three classic programming assignments, made into games.</p>
      <ul class="rooms">
        {ROOMS.map(({ current: { id }, title, about, Cover }) => (
          <li key={id} data-room={id}>
            <div class="cover" aria-hidden="true">
              <Cover />
            </div>
            <h2>
              <a href={addressOf(id)}>{title}</a>
            </h2>
            <p>{about}</p>
          </li>
        ))}
      </ul>
      <p class="muted">
        Your games stay in this browser. A save from the terminal goes on here, and the other way
        round.
      </p>
      <FileButton>Open a file</FileButton>
      <p class="muted">
        <a href="THIRD-PARTY-NOTICES.txt">Licences of the libraries in this app</a>
      </p>
    </div>
  );
}
