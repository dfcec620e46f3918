/** Whether a choice is wanted, among the `rest` that are still in the running. */
export type Wish<Choice> = (choice: Choice, rest: readonly Choice[]) => boolean;

/** Narrows by each wish in turn, but never to nothing. */
export function prefer<Choice>(
  choices: readonly Choice[],
  wishes: readonly Wish<Choice>[],
): readonly Choice[] {
  return wishes.reduce((rest, wish) => {
    const wished = rest.filter((choice) => wish(choice, rest));
    return wished.length > 0 ? wished : rest;
  }, choices);
}
