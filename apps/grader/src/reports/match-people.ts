import { groupBy } from '../support/group-by.js';
import { prefer } from '../support/prefer.js';
import { lettersOf } from '../submissions/cells.js';
import type { Author, Gradebook, Person } from '../submissions/site.js';

/** Whom each author's mark is for. Nobody gets two marks, or one that might be another's: such a row is `contested`. */
export function matchPeople<Someone extends Author>(
  gradebook: Gradebook,
  authors: readonly Someone[],
): { matches: Map<Someone, Person[]>; contested: Person[] } {
  // A folder of format 1 has ids, and not their site.
  const isFromSite = ({ site, id }: Author): boolean =>
    site === null ? id !== null : site === gradebook.site;
  const bySite = gradebook.peopleOf(authors.filter(isFromSite));
  const byName = nameMatcher(gradebook.people);
  const claims = authors.flatMap((author) =>
    (isFromSite(author) ? bySite(author) : byName(author)).map((person) => ({ author, person })),
  );

  const matches = new Map(authors.map((author): [Someone, Person[]] => [author, []]));
  const contested: Person[] = [];
  const byAuthor = new Map(groupBy(claims, ({ author }) => author));
  for (const [person, rivals] of groupBy(claims, ({ person }) => person)) {
    // The site's own word outweighs the name of a folder, and a student's own work their group's.
    const [claim, other] = prefer(rivals, [
      ({ author }): boolean => isFromSite(author),
      ({ author }): boolean => author.site === gradebook.site,
      ({ author }): boolean => byAuthor.get(author)?.length === 1,
    ]);
    if (claim && !other) matches.get(claim.author)?.push(person);
    else contested.push(person);
  }
  return { matches, contested };
}

/** For work that did not come from the site: a name either way round, or a login, that fits just one row. */
function nameMatcher(people: readonly Person[]): (author: Author) => Person[] {
  const spellings = people.flatMap((person) => spellingsOf(person).map((key) => ({ key, person })));
  const byKey = new Map(groupBy(spellings, ({ key }) => key));
  return ({ name }) => {
    const [match, other] = byKey.get(lettersOf(name)) ?? [];
    return match && !other ? [match.person] : [];
  };
}

function spellingsOf({ name, logins }: Person): string[] {
  const words = name.split(/,|\s+(?=\S+$)/, 2);
  const [last = '', ...given] = name.split(',');
  const spellings = [name, words.toReversed().join(''), given.join('') + last, ...logins];
  return [...new Set(spellings.map(lettersOf))].filter((key) => key !== '');
}
