import './app.css';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { Home } from './home.js';
import { openFile, OPENS, ROOMS } from './rooms.js';
import { Announcer } from './shell/announcer.js';
import { OpenFile } from './shell/controls/buttons.js';
import { DropZone } from './shell/controls/drop-zone.js';
import { focusOnTitle } from './shell/focus.js';
import { Frame } from './shell/frame.js';
import { NoticeBoard } from './shell/notice.js';
import { addressOf, route } from './shell/route.js';
import { unstored } from './shell/shelf/storage.js';
import { YourGames } from './shell/shelf/your-games.js';

const SHELF = 'your-games';

/** The masthead, and under it the front page or one game. */
export function App(): JSX.Element {
  const room = ROOMS.find(({ current }) => current.id === route.value);
  const isShelf = route.value === SHELF;
  const title = isShelf ? 'Your games' : room?.title;
  const main = useRef<HTMLElement>(null);
  const shown = useRef(title);

  useLayoutEffect(() => {
    document.title = title ? `${title} · Parlor` : 'Parlor';
    document.documentElement.dataset.room = room?.current.id ?? 'home';
  }, [title]);

  // No page is loaded, so the keyboard and a screen reader have to be taken to the new one.
  useEffect(() => {
    if (shown.current === title) return;
    shown.current = title;
    if (!main.current?.contains(document.activeElement)) focusOnTitle();
    scrollTo(0, 0);
  }, [title]);

  return (
    <OpenFile.Provider value={openFile}>
      <header class="masthead">
        <a class="brand" href={addressOf('')}>
          Parlor
        </a>
        <nav aria-label="Games" class={unstored.value.size > 0 ? 'has-unstored' : undefined}>
          {ROOMS.map(({ current, title }) => (
            <Link key={current.id} to={current.id}>
              {title}
            </Link>
          ))}
          <Link to={SHELF}>Your games</Link>
        </nav>
      </header>
      <main ref={main}>
        {room ? (
          <Frame key={route.value} room={room} />
        ) : isShelf ? (
          <YourGames rooms={ROOMS} />
        ) : (
          <Home />
        )}
        <NoticeBoard />
        <DropZone takes={OPENS} onFile={openFile} />
      </main>
      <Announcer />
    </OpenFile.Provider>
  );
}

function Link({ to, children }: { readonly to: string; readonly children: string }): JSX.Element {
  return (
    <a href={addressOf(to)} aria-current={to === route.value ? 'page' : undefined}>
      {children}
    </a>
  );
}
