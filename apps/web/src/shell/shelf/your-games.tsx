import './your-games.css';
import { FileError } from '@parlor/input';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { announce } from '../announcer.js';
import { FileButton, unlessDoubleClick } from '../controls/buttons.js';
import { focusOnTitle } from '../focus.js';
import { STORAGE_IS_FULL } from '../notice.js';
import type { Room } from '../room.js';
import { downloadItem, openItem, ownersIn, setDeleted, type Owner } from './owners.js';
import * as shelf from './shelf.js';
import { unstored } from './storage.js';

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

/** The shelf's page. */
export function YourGames({ rooms }: { readonly rooms: readonly Room[] }): JSX.Element {
  const [all, owners] = [shelf.items(), ownersIn(rooms)];
  const deleted = all.filter(({ label }) => label.isDeleted);
  // A row stays in its place during a visit, so that no other row's buttons slide under the finger.
  const [deletedBefore] = useState(new Set(deleted.map(({ id }) => id)));
  const row = (item: shelf.Item): JSX.Element => (
    <Row key={item.id} item={item} owner={owners.get(item.kind)} />
  );
  const upper = all.filter(({ id }) => !deletedBefore.has(id)).map(row);
  const lower = all.filter(({ id }) => deletedBefore.has(id)).map(row);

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
      {lower.length > 0 && <h2>Deleted earlier</h2>}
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

function Row({ item, owner }: { readonly item: shelf.Item; readonly owner?: Owner }): JSX.Element {
  const { id, label, isStored } = item;
  const summary = useMemo(() => summaryOf(item, owner), [id, label.state, label.players]);
  const opens = summary.isUnreadable ? undefined : owner;
  const title = owner?.title ?? item.kind;
  const notes = [
    label.isDeleted && 'Deleted',
    label.playedAt ? WHEN.format(label.playedAt) : 'No date',
    label.undone && `last ${label.undone} undone`,
  ];

  function toggleDeleted(): void {
    setDeleted(item, owner, !label.isDeleted);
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
        {!isStored && <p class="refusal small">Not stored: only this tab has all of it.</p>}
      </div>
      <div class="choices" role="group" aria-labelledby={`about-${id}`}>
        <button
          class="primary"
          aria-disabled={!opens}
          onClick={() => opens && openItem(item, opens)}
        >
          Open
        </button>
        <button onClick={() => downloadItem(item, owner)}>Download</button>
        <button onClick={unlessDoubleClick(toggleDeleted)}>
          {label.isDeleted ? 'Take back' : 'Delete'}
        </button>
      </div>
    </li>
  );
}

function summaryOf(
  { id, label: { players = '', state } }: shelf.Item,
  owner?: Owner,
): shelf.Summary & { isUnreadable?: true } {
  try {
    if (state !== undefined && !owner?.keeper.summarizesQuickly) return { players, state };
    if (!owner) throw FileError.of('This Parlor has no such game.');
    return owner.keeper.summarize(shelf.textOf(id) ?? '');
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    return { players, state: `Cannot be opened: ${error.message}`, isUnreadable: true };
  }
}
