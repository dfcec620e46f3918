// What is typed or chosen in the panel. A value that the rules refuse waits until the others allow it.
import { listWords, refusalOf } from '@parlor/input';
import { HouseRules, type RuleSettings } from '@parlor/tournament';
import { signal, type Signal } from '@preact/signals';
import { draft } from '../draft.js';

type Settings = Required<RuleSettings>;

/** Makes new settings from those in force, and the text of a control. The rules' own reader checks them. */
export type Edit = (settings: Settings, text: string) => object;

export interface Entered {
  readonly edit: Edit;
  readonly text: string;
}

/** By the name of its control. */
export const waiting: Signal<ReadonlyMap<string, Entered>> = signal(new Map());
draft.replacements.subscribe(() => (waiting.value = new Map()));

/** The controls whose values are not in force, for a sentence. */
export function namesWaiting(joiner: 'and' | 'or'): string | undefined {
  const names = [...waiting.value.keys()].map((name) => `“${name}”`);
  return names.length > 0 ? listWords(names, joiner) : undefined;
}

/** `fallback` is what the rules should have if `text` is refused, and did before it was begun. */
export function enter(name: string, entered: Entered, fallback?: string): void {
  const all = new Map(waiting.value).set(name, entered);
  // Two values may be right only together, as a win of 5 and a loss of 3 are.
  const groups = [...all.keys()].flatMap((other) => [[other], [name, other]]);
  for (const names of [[...all.keys()], [name], ...groups]) {
    if (
      apply(
        names.flatMap((it) => all.get(it) ?? []),
        name,
      )
    )
      names.forEach((it) => all.delete(it));
  }
  // On the way to a faulty 2000, the rules took 2, 20 and 200, and nobody meant those.
  if (all.has(name) && fallback !== undefined) apply([{ ...entered, text: fallback }], name);
  waiting.value = all;
}

/** Why the rules in force do not take this, if they do not. */
export function faultOf(...entered: readonly Entered[]): string | undefined {
  // A refusal starts with its key in the file, and here the control shows what it is about.
  return refusalOf(() => rulesWith(entered))?.replace(/^(?:"[^"]*"|[^:"])*: /, '');
}

export function rulesWith(entered: readonly Entered[]): HouseRules {
  const settings = entered.reduce(
    (earlier, { edit, text }): Settings => ({ ...earlier, ...edit(earlier, text) }),
    draft.rules.value.toJSON(),
  );
  return new HouseRules(settings);
}

function apply(entered: readonly Entered[], field: string): boolean {
  if (faultOf(...entered) !== undefined) return false;
  const rules = rulesWith(entered);
  if (!draft.hasRules(rules)) draft.changeRules(rules, field);
  return true;
}
