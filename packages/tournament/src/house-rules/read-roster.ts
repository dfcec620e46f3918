import { accepts, checkVisible, listWords, looseForm, readText, Refusal } from '@parlor/input';
import { closestMatch } from 'leven';
import { builtIn, FIGHTER_TYPES, typeReader, type RosterEntry } from '../roster.js';
import { Section, type Place } from './section.js';
import { readCount, readDice, readStrength } from './values.js';

const MAX_TYPES = 50;
// This leaves room in a name for " No.200000".
const MAX_TYPE_LENGTH = 54;
const STATS = ['attack', 'defense', 'armor', 'strength'] as const;

const readBuiltIn = typeReader(FIGHTER_TYPES);

/** Reads [fighters]: the five, with any changes, and then the new types in the order given. */
export function readRoster(place: Place, table: unknown): RosterEntry[] {
  const roster = new Map(FIGHTER_TYPES.map((type) => [looseForm(type), builtIn(type)]));
  const given = new Set<string>();
  for (const [written, settings] of place.entriesOf(table)) {
    const here = place.at(written);
    if (typeof settings !== 'object') {
      here.report('This key needs a type; put it under a heading such as [fighters.Goblin].');
      continue;
    }
    const type = here.attempt(() => readTypeName(written));
    if (type === undefined) continue;
    const form = looseForm(type);
    if (given.has(form))
      here.report(`This type is already given, as ${roster.get(form)?.type}; keep one.`);
    given.add(form);
    roster.set(form, readEntry(type, new Section(here, 'fighter', settings)));
  }
  if (roster.size > MAX_TYPES + FIGHTER_TYPES.length) {
    place.report(`There may be ${MAX_TYPES} new types at most; remove some.`);
  }
  return [...roster.values()];
}

/** Any spelling of one of the five is that type, and any other name is a new one. */
function readTypeName(written: string): string {
  const type = readText(written, 'A type’s name', MAX_TYPE_LENGTH);
  checkVisible(type);
  if (/^\d/.test(looseForm(type)) && Number.isFinite(Number(looseForm(type)))) {
    throw new Refusal('A number stands for a place in the menu; give the type a name.');
  }
  return accepts(readBuiltIn, type) ? readBuiltIn(type) : type;
}

function readEntry(type: string, section: Section<'fighter'>): RosterEntry {
  const itself = FIGHTER_TYPES.find((builtInType) => builtInType === type);
  const like = section.get('like', readBuiltIn);
  if (itself && like && like !== itself) {
    section.place
      .at('like')
      .report(`${type} keeps its own ability; make a new type that is like ${like}.`);
  }
  if (!itself && !section.has('like')) checkStandsAlone(type, section);

  // A Barbarian has no ability, so its class serves for any type that has none.
  const model = builtIn(itself ?? like ?? 'Barbarian');
  const stats = {
    ...model.stats,
    attack: section.get('attack', readDice) ?? model.stats.attack,
    defense: section.get('defense', readDice) ?? model.stats.defense,
    armor: section.get('armor', readCount) ?? model.stats.armor,
    strength: section.get('strength', readStrength) ?? model.stats.strength,
  };
  return { type, like: model.like, stats };
}

/** A type that is like none of the five needs all its stats, and may be one of them misspelt. */
function checkStandsAlone(type: string, section: Section<'fighter'>): void {
  const missing = STATS.filter((stat) => !section.has(stat));
  const nearest =
    closestMatch(type, FIGHTER_TYPES, { maxDistance: 2 }) ??
    FIGHTER_TYPES.find((known) => type.length > 3 && looseForm(known).startsWith(looseForm(type)));
  const respell = nearest && `If you meant ${nearest}, spell it so.`;
  if (missing.length > 0) {
    const mend = respell ?? 'Give all four stats, or a line such as like = "Barbarian".';
    section.place.report(`This new type has no ${listWords(missing)}. ${mend}`);
  } else if (respell) {
    section.place.report(`This adds a new type, with no ability. ${respell}`, 'warning');
  }
}
