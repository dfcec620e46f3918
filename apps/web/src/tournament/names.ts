import { nameFighters, TEAMS, type Fighter, type LineupEntry } from '@parlor/tournament';

const MOST_NAMED = 5;

/** The name that each fighter gets if theirs is empty. Team A comes first. */
export function defaultNames(entries: readonly LineupEntry[]): LineupEntry[] {
  return nameFighters(entries.map((entry) => ({ ...entry, name: '' })));
}

/** Empties the names that the game gave, so that they go on following the type and the place. */
export function withoutDefaultNames(named: readonly LineupEntry[]): LineupEntry[] {
  const defaults = defaultNames(named);
  return TEAMS.flatMap((team) => named.filter((entry) => entry.team === team)).map(
    ({ team, type, name }, at) => ({
      team,
      type,
      name: name === defaults[at]?.name ? '' : name,
    }),
  );
}

/** Whether a name is empty, or only says the fighter's type, as "Vampire No.3" does. */
export function hasDefaultName({ type, name }: Fighter): boolean {
  return name.trim() === '' || name.replace(/\d+$/, '') === `${type} No.`;
}

/** "Gorgo, Vampire against Vlad". */
export function describeSides(entries: readonly Fighter[]): string {
  return TEAMS.map((team) => {
    const lineup = entries.filter((entry) => entry.team === team);
    const names = lineup
      .slice(0, MOST_NAMED)
      .map((entry) => (hasDefaultName(entry) ? entry.type : entry.name));
    const more = lineup.length - names.length;
    return (names.join(', ') || 'nobody') + (more > 0 ? ` and ${more} more` : '');
  }).join(' against ');
}
