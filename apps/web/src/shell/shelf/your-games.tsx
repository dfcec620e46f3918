import './your-games.css';
import { FileError } from '@parlor/input';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { announce } from '../announcer.js';
import { FileButton, unlessDoubleClick } from '../controls/buttons.js';
import { download } from '../files.js';
import { focusOnTitle } from '../focus.js';
import { showNotice, STORAGE_IS_FULL } from '../notice.js';
import type { Room } from '../room.js';
import { kindsIn, openItem, setDeleted, type Kind } from './kinds.js';
import * as shelf from './shelf.js';
import { unstored } from './storage.js';

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

/** The shelf's page. */
export function YourGames({ rooms }: { readonly rooms: readonly Room[] }): JSX.Element {
  const [all, kinds] = [shelf.items(), kindsIn(rooms)];
  const deleted = all.filter(({ label }) => label.isDeleted);
  // A row stays in its place during a visit, so that no other row's buttons slide under the finger.
  const [deletedBefore] = useState(new Set(deleted.map(({ id }) => id)));
  const [lower, upper] = [true, false].map((isLower) =>
    all
      .filter(({ id }) => deletedBefore.has(id) === isLower)
      .map((item) => <Row key={item.id} item={item} kind={kinds.get(item.kind)} />),
  );

  function eraseDeleted(): void {
    if (!confirm(`Erase what is deleted (${deleted.length}) for good? This cannot be taken back.`))
      return;
    shelf.eraseDeleted();
    focusOnTitle();
  }

  return (
    <div class="your-games stack">
      <div class="row spread">
        <h1 tabIndex={-1}>Your games</h1>
        <FileButton>Open a file</FileButton>
      </div>
      <p class="muted">
        {all.length === 0 ? 'Nothing yet. ' : ''}Every game and set of lineups stays here, in this
        browser, until you delete it.
      </p>
      <ul class="stack">{upper}</ul>
      {lower?.length !== 0 && <h2>Deleted earlier</h2>}
      <ul class="stack">{lower}</ul>
      {unstored.value.size > 0 && <p class="refusal">{STORAGE_IS_FULL}</p>}
      {deleted.length > 0 && (
        <div class="row spread">
          <p class="muted">What is deleted takes up room until it is erased.</p>
          <button onClick={eraseDeleted}>Erase the deleted</button>
        </div>
      )}
    </div>
  );
}

function Row({ item, kind }: { readonly item: shelf.Item; readonly kind?: Kind }): JSX.Element {
  const { id, label, isStored } = item;
  const summary = useMemo(() => summaryOf(item, kind), [id, label.state, label.players]);
  const opens = summary.isUnreadable ? undefined : kind;
  const title = kind?.title ?? item.kind;
  const notes = [
    label.isDeleted && 'Deleted',
    label.playedAt ? WHEN.format(label.playedAt) : 'From an earlier Parlor',
    label.undone && `${label.undone} undone`,
    !isStored && 'Not stored: only this tab has it',
  ];

  function toggleDeleted(): void {
    setDeleted(item, kind, !label.isDeleted);
    announce([label.isDeleted ? `${title} is back.` : `${title} is deleted.`]);
  }

  return (
    <li class={`panel ${label.isDeleted ? 'is-deleted' : ''}`}>
      <div id={`about-${id}`}>
        <h2>{title}</h2>
        <p class="who" title={summary.players}>
          {summary.players}
        </p>
        <p>{summary.state}</p>
        <p class="muted small clipped">{notes.filter(Boolean).join(' · ')}</p>
      </div>
      <div class="choices" role="group" aria-labelledby={`about-${id}`}>
        <button
          class="primary"
          aria-disabled={!opens}
          onClick={() => opens && openItem(item, opens)}
        >
          Open
        </button>
        <button onClick={() => downloadItem(item, opens)}>Download</button>
        <button onClick={unlessDoubleClick(toggleDeleted)}>
          {label.isDeleted ? 'Take back' : 'Delete'}
        </button>
      </div>
    </li>
  );
}

function summaryOf(
  { id, label: { players = '', state } }: shelf.Item,
  kind?: Kind,
): shelf.Summary & { isUnreadable?: true } {
  try {
    if (state !== undefined) return { players, state };
    if (!kind) throw FileError.of('This Parlor has no such game.');
    return kind.keeper.summarize(shelf.textOf(id) ?? '');
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    return { players, state: `Cannot be opened: ${error.message}`, isUnreadable: true };
  }
}

/** An item that cannot be read is given just as it is stored. */
function downloadItem({ id }: shelf.Item, kind?: Kind): void {
  const text = shelf.textOf(id) ?? '';
  try {
    download(kind?.keeper.toFile(text) ?? { name: `parlor.${id}.txt`, text });
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    showNotice({ isError: true, lines: [`Error: ${error.message}`] });
  }
}
