/** Whether a choice is wanted, among the `rest` that are still in the running. */
export type Preference<Choice> = (choice: Choice, rest: readonly Choice[]) => boolean;

/** Narrows by each preference in turn, but never to nothing. */
export function prefer<Choice>(
  choices: readonly Choice[],
  preferences: readonly Preference<Choice>[],
): readonly Choice[] {
  return preferences.reduce((rest, preference) => {
    const preferred = rest.filter((choice) => preference(choice, rest));
    return preferred.length > 0 ? preferred : rest;
  }, choices);
}
