/** One of n equal columns. It holds outcome n up to `share` of its height, and `alias` above. */
export interface AliasColumn {
  share: number;
  alias: number;
}

/** Vose's alias method: lays out chances that sum to 1 so that a single draw picks among them. */
export function aliasTable(chances: readonly number[]): AliasColumn[] {
  const columns = chances.map((chance, outcome) => ({
    share: chance * chances.length,
    alias: outcome,
  }));
  const short = columns.filter(({ share }) => share < 1);
  const tall = columns.filter(({ share }) => share >= 1);

  // Each short column is topped up from a tall one, which may then be short itself.
  for (let giver = tall.pop(); giver; giver = tall.pop()) {
    while (giver.share >= 1) {
      const taker = short.pop();
      if (!taker) return columns;
      taker.alias = giver.alias;
      giver.share -= 1 - taker.share;
    }
    short.push(giver);
  }
  // Any that rounding has left short are still their own alias, and so are full.
  return columns;
}
