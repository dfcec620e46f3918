import { readFirstStriker, type FirstStriker } from '../first-striker.js';
import { HouseRules } from '../house-rules/house-rules.js';

/** Our rules, but for who strikes first. Odds and simulations take this, or any `HouseRules`. */
export interface OddsOptions {
  /** The default is `coin`. */
  readonly first?: FirstStriker;
}

export function rulesOf(given: OddsOptions | HouseRules): HouseRules {
  if (given instanceof HouseRules) return given;
  return new HouseRules({ first: readFirstStriker(given.first ?? 'coin') });
}
