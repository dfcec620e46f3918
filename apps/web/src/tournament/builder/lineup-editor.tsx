import type { Fighter, Team } from '@parlor/tournament';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { announce } from '../../shell/announcer.js';
import { unlessDoubleClick } from '../../shell/controls/buttons.js';
import { draft } from '../draft.js';
import { isNamedByType } from '../names.js';
import { Portrait } from '../portrait.js';
import { useFirst } from '../use-first.js';
import { BestOrder } from './best-order.js';

/** The end of a long lineup is always shown, as that is where a newcomer goes. */
const LAST_SHOWN = 10;

/** One team's lineup, to add to, reorder and name. */
export function LineupEditor({ team }: { readonly team: Team }): JSX.Element {
  const entries = draft.entries.value;
  const { types } = draft.rules.value;
  const lineup = entries.filter((entry) => entry.team === team);
  const [first, more] = useFirst(lineup.slice(0, -LAST_SHOWN));
  const lastFrom = Math.max(0, lineup.length - LAST_SHOWN);

  const section = useRef<HTMLElement>(null);
  const focusOn = (selector: string): void =>
    section.current?.querySelector<HTMLElement>(selector)?.focus();

  // The list scrolls in a box of fixed height, so that no button moves when it grows or shrinks.
  const list = useRef<HTMLOListElement>(null);
  const hasAdded = useRef(false);
  useLayoutEffect(() => {
    if (hasAdded.current) list.current?.scrollTo(0, list.current.scrollHeight);
    hasAdded.current = false;
  });

  const change = (changed: readonly Fighter[], field?: string): void =>
    draft.changeTeam(team, changed, field);

  function add(type: string): void {
    hasAdded.current = true;
    change([...lineup, { team, type, name: '' }]);
    announce([`${type} joins Team ${team}, in place ${lineup.length + 1}.`]);
  }

  function retype(at: number, entry: Fighter, type: string): void {
    change(lineup.with(at, { team, type, name: isNamedByType(entry) ? '' : entry.name }));
  }

  function moveUp(at: number, entry: Fighter): void {
    change(lineup.toSpliced(at, 1).toSpliced(at - 1, 0, entry));
    focusOn(`li[value='${at}'] .move`);
    announce([`${entry.name || entry.type} moves up to place ${at}.`]);
  }

  function remove(at: number, entry: Fighter): void {
    change(lineup.toSpliced(at, 1));
    if (at === lineup.length - 1)
      focusOn(at > 0 ? `li[value='${at}'] .remove` : '.recruits button');
    announce([`${entry.name || entry.type} leaves Team ${team}.`]);
  }

  function row(entry: Fighter, at: number): JSX.Element {
    const place = `${team}${at + 1}`;
    return (
      <li key={at} value={at + 1}>
        <span class="place muted small">{at + 1}</span>
        <Portrait type={entry.type} />
        <select
          aria-label={`Type of ${place}`}
          value={entry.type}
          onChange={({ currentTarget }) => retype(at, entry, currentTarget.value)}
        >
          {types.map((type) => (
            <option key={type} value={type}>
              {type}
            </option>
          ))}
        </select>
        <input
          aria-label={`Name of ${place}`}
          placeholder="Name"
          autocomplete="off"
          value={entry.name}
          onInput={({ currentTarget }) =>
            change(lineup.with(at, { ...entry, name: currentTarget.value }), place)
          }
        />
        <button
          type="button"
          class="bare move"
          aria-label={`Move ${place} up`}
          aria-disabled={at === 0}
          onClick={() => at > 0 && moveUp(at, entry)}
        >
          ↑
        </button>
        <button
          type="button"
          class="bare remove"
          aria-label={`Remove ${place}`}
          onClick={unlessDoubleClick(() => remove(at, entry))}
        >
          ✕
        </button>
      </li>
    );
  }

  return (
    <section ref={section} class="lineup panel stack" data-team={team} aria-label={`Team ${team}`}>
      <div class="row spread">
        <div>
          <h2>Team {team}</h2>
          <p class="muted small">{lineup.length.toLocaleString('en')} in line, front first</p>
        </div>
        <BestOrder team={team} />
      </div>
      <ol ref={list} class="stack">
        {first.map(row)}
        {more && <li>{more}</li>}
        {lineup.slice(lastFrom).map((entry, at) => row(entry, lastFrom + at))}
      </ol>
      <div class="recruits">
        {types.map((type) => (
          <button
            type="button"
            key={type}
            aria-label={`Add ${type} to Team ${team}`}
            onClick={() => add(type)}
          >
            <Portrait type={type} />
            {type}
          </button>
        ))}
      </div>
    </section>
  );
}
