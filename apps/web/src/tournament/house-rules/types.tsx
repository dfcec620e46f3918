import { accepts } from '@parlor/input';
import { describeDice, HouseRules } from '@parlor/tournament';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { announce } from '../../shell/announcer.js';
import { unlessDoubleClick } from '../../shell/controls/buttons.js';
import { showNotice } from '../../shell/notice.js';
import { draft } from '../draft.js';
import { Portrait } from '../portrait.js';
import { faultOf, rulesWith, waiting, type Edit } from './edits.js';
import { Box } from './fields.js';

const OURS = new HouseRules();

/** Every type's stats, and a form for a new type. */
export function Types({ rules }: { readonly rules: HouseRules }): JSX.Element {
  return (
    <>
      {rules.types.map((type) => (
        <TypeFields key={type} type={type} rules={rules} />
      ))}
      <NewType />
    </>
  );
}

function TypeFields({
  type,
  rules,
}: {
  readonly type: string;
  readonly rules: HouseRules;
}): JSX.Element {
  const { attack, defense, armor, strength, ability = 'no ability' } = rules.statsOf(type);
  const stat =
    (key: string): Edit =>
    ({ fighters }, text) => ({
      fighters: { ...fighters, [type]: { ...fighters[type], [key]: text } },
    });
  return (
    <div class="type" role="group" aria-label={type}>
      <div class="type-name">
        <Portrait type={type} />
        <p>
          <b>{type}</b> <span class="muted small">{ability}</span>
        </p>
        {!OURS.types.includes(type) && (
          <button
            class="bare"
            aria-label={`Remove the type ${type}`}
            onClick={unlessDoubleClick(() => remove(type))}
          >
            ✕
          </button>
        )}
      </div>
      <Box label="Attack" owner={type} value={describeDice(attack)} edit={stat('attack')} />
      <Box label="Defense" owner={type} value={describeDice(defense)} edit={stat('defense')} />
      <Box label="Armor" owner={type} isCount value={armor} edit={stat('armor')} />
      <Box label="Strength" owner={type} isCount value={strength} edit={stat('strength')} />
    </div>
  );
}

function NewType(): JSX.Element {
  const [name, setName] = useState('');
  const [like, setLike] = useState('Barbarian');
  function submit(event: Event): void {
    event.preventDefault();
    if (add(name.trim(), like)) setName('');
  }
  return (
    <form class="new-type" onSubmit={submit}>
      <label class="wide">
        New type
        <input
          autocomplete="off"
          placeholder="Goblin"
          value={name}
          onInput={({ currentTarget }) => setName(currentTarget.value)}
        />
      </label>
      <label class="wide">
        Like
        <select
          aria-label="Like"
          value={like}
          onChange={({ currentTarget }) => setLike(currentTarget.value)}
        >
          {OURS.types.map((type) => (
            <option key={type} value={type}>
              {type} ({OURS.statsOf(type).ability ?? 'no ability'})
            </option>
          ))}
        </select>
      </label>
      <button>Add type</button>
    </form>
  );
}

/** Gives whether the type was added. */
function add(type: string, like: string): boolean {
  const { readType } = draft.rules.value;
  const edit: Edit = ({ fighters }) => ({ fighters: { ...fighters, [type]: { like } } });
  const fault =
    Number.isNaN(Number(type)) && accepts(readType, type)
      ? `There is a type called ${readType(type)} already.`
      : faultOf({ edit, text: '' });
  if (fault) {
    showNotice({ isError: true, lines: [`Error: ${fault}`] });
    return false;
  }
  draft.changeRules(rulesWith([{ edit, text: '' }]));
  announce([`${type} can now join either team.`]);
  return true;
}

function remove(type: string): void {
  const before = draft.entries.value.length;
  const { fighters, ...settings } = draft.rules.value.toJSON();
  const others = Object.entries(fighters).filter(([other]) => other !== type);
  const ofOthers = [...waiting.value].filter(([name]) => !name.endsWith(` of ${type}`));
  draft.replaceRules(new HouseRules({ ...settings, fighters: Object.fromEntries(others) }));
  waiting.value = new Map(ofOthers);
  const also =
    draft.entries.value.length < before ? ', and its fighters have left the lineups' : '';
  showNotice({
    lines: [`${type} is removed${also}. Undo brings it back, and so does Your games.`],
    isBrief: true,
  });
  document.querySelector<HTMLElement>('.new-type button')?.focus({ preventScroll: true });
}
