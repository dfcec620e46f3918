import './app.css';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { Home } from './home.js';
import { openFile, ROOMS } from './rooms.js';
import { Announcer } from './shell/announcer.js';
import { DropZone } from './shell/controls/drop-zone.js';
import { focusOnTitle } from './shell/focus.js';
import { Frame } from './shell/frame.js';
import { addressOf, route } from './shell/route.js';

/** The masthead, and under it the front page or one game. */
export function App(): JSX.Element {
  const room = ROOMS.find(({ current }) => current.id === route.value);
  const open = (file: File): Promise<void> => openFile(file, room);
  const main = useRef<HTMLElement>(null);
  const shown = useRef(room);

  useLayoutEffect(() => {
    document.title = room ? `${room.title} · Parlor` : 'Parlor';
    document.documentElement.dataset.room = room?.current.id ?? 'home';
  }, [room]);

  // No page is loaded, so the keyboard and a screen reader have to be taken to the new one.
  useEffect(() => {
    if (shown.current === room) return;
    shown.current = room;
    if (!main.current?.contains(document.activeElement)) focusOnTitle();
    scrollTo(0, 0);
  }, [room]);

  return (
    <>
      <header class="masthead">
        <a class="brand" href={addressOf('')}>
          Parlor
        </a>
        <nav aria-label="Games">
          {ROOMS.map(({ current: { id }, title }) => (
            <a key={id} href={addressOf(id)} aria-current={id === route.value ? 'page' : undefined}>
              {title}
            </a>
          ))}
        </nav>
      </header>
      <main ref={main}>
        {room ? <Frame key={route.value} room={room} openFile={open} /> : <Home />}
      </main>
      <DropZone takes={room?.loads} onFile={open} />
      <Announcer />
    </>
  );
}
