/** What a command did. Each command gives one event, and names are in turn order. */
export type CircleEvent =
  | { readonly kind: 'added' | 'removed'; readonly name: string }
  | { readonly kind: 'played' | 'listed' | 'quit'; readonly names: readonly string[] }
  | { readonly kind: 'help' };

/** The table. */
export interface CircleView {
  /** In turn order: the first plays next. */
  readonly names: readonly string[];
  readonly capacity: number;
}
