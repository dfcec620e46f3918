/** What a command did. Each command gives one event, and names are in turn order. */
export type CircleEvent =
  | { readonly kind: 'added' | 'removed'; readonly name: string }
  | { readonly kind: 'played' | 'listed' | 'quit'; readonly names: readonly string[] }
  | { readonly kind: 'help' };

/** The table. */
export interface CircleView {
  /** In turn order: the first plays next. */
  readonly names: readonly string[];
  /** The index in `names` of whoever came first. A picture that starts there does not spin. */
  readonly longestSeated: number;
  readonly capacity: number;
}
