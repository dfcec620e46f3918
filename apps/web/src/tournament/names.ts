import { nameFighters, TEAMS, type Fighter } from '@parlor/tournament';

const MOST_NAMED = 5;

/** Empties the names that the game gave, so that they go on following the type and the place. */
export function withoutDefaultNames(named: readonly Fighter[]): Fighter[] {
  const defaults = nameFighters(named.map((entry) => ({ ...entry, name: '' })));
  return TEAMS.flatMap((team) => named.filter((entry) => entry.team === team)).map(
    ({ team, type, name }, at) => ({
      team,
      type,
      name: name === defaults[at]?.name ? '' : name,
    }),
  );
}

/** Whether a name is empty, or only repeats the type with any number, as "Vampire No.3" does. */
export function isNamedByType({ type, name }: Fighter): boolean {
  return name.trim() === '' || name.replace(/\d+$/, '') === `${type} No.`;
}

/** "Gorgo, Vampire against Vlad". */
export function describeSides(entries: readonly Fighter[]): string {
  return TEAMS.map((team) => {
    const lineup = entries.filter((entry) => entry.team === team);
    const names = lineup
      .slice(0, MOST_NAMED)
      .map((entry) => (isNamedByType(entry) ? entry.type : entry.name));
    const more = lineup.length - names.length;
    return (names.join(', ') || 'nobody') + (more > 0 ? ` and ${more} more` : '');
  }).join(' against ');
}
