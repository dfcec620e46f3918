import { FIGHTER_TYPES, type FighterType, type LineupEntry, type Team } from '@parlor/tournament';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { announce } from '../../shell/announcer.js';
import { unlessDoubleClick } from '../../shell/controls/buttons.js';
import { draft } from '../draft.js';
import { Portrait } from '../portrait.js';
import { useFirst } from '../use-first.js';

/** One team's lineup, to add to, reorder and name. */
export function LineupEditor({ team }: { readonly team: Team }): JSX.Element {
  const lineup = draft.entries.value.filter((entry) => entry.team === team);
  const [shown, more] = useFirst(lineup);

  const section = useRef<HTMLElement>(null);
  const focusOn = (selector: string): void =>
    section.current?.querySelector<HTMLElement>(selector)?.focus();

  function change(changed: readonly LineupEntry[], field?: string): void {
    draft.change(
      [...draft.entries.value.filter((entry) => entry.team !== team), ...changed],
      field,
    );
  }

  function add(type: FighterType): void {
    change([...lineup, { team, type, name: '' }]);
    announce([`${type} joins Team ${team}, in place ${lineup.length + 1}.`]);
  }

  function moveUp(at: number, entry: LineupEntry): void {
    change(lineup.toSpliced(at, 1).toSpliced(at - 1, 0, entry));
    focusOn(`li:nth-child(${at}) .move`);
    announce([`${entry.name || entry.type} moves up to place ${at}.`]);
  }

  function remove(at: number, entry: LineupEntry): void {
    change(lineup.toSpliced(at, 1));
    if (at === lineup.length - 1)
      focusOn(at > 0 ? `li:nth-child(${at}) .remove` : '.recruits button');
    announce([`${entry.name || entry.type} leaves Team ${team}.`]);
  }

  return (
    <section ref={section} class="lineup panel stack" data-team={team} aria-label={`Team ${team}`}>
      <div class="row spread">
        <h2>Team {team}</h2>
        <p class="muted small">{lineup.length.toLocaleString('en')} in line, front first</p>
      </div>
      <ol class="stack">
        {shown.map((entry, at) => {
          const place = `${team}${at + 1}`;
          return (
            <li key={at}>
              <Portrait type={entry.type} />
              <select
                aria-label={`Type of ${place}`}
                value={entry.type}
                onChange={({ currentTarget }) =>
                  change(lineup.with(at, { ...entry, type: currentTarget.value as FighterType }))
                }
              >
                {FIGHTER_TYPES.map((type) => (
                  <option key={type}>{type}</option>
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
                class="bare move"
                aria-label={`Move ${place} up`}
                aria-disabled={at === 0}
                onClick={() => at > 0 && moveUp(at, entry)}
              >
                ↑
              </button>
              <button
                class="bare remove"
                aria-label={`Remove ${place}`}
                onClick={unlessDoubleClick(() => remove(at, entry))}
              >
                ✕
              </button>
            </li>
          );
        })}
      </ol>
      {more}
      <div class="recruits">
        {FIGHTER_TYPES.map((type) => (
          <button key={type} aria-label={`Add ${type} to Team ${team}`} onClick={() => add(type)}>
            <Portrait type={type} />
            {type}
          </button>
        ))}
      </div>
    </section>
  );
}
