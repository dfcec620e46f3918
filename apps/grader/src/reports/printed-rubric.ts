import { stringify } from 'smol-toml';
import { checksOf, guideTo, type Assignment, type Rubric } from '../assignment.js';
import { maximumOf } from '../marks/mark.js';

/** A rubric as a file that `readRubric` reads back, with comments for whoever edits it. */
export function printRubric(rubric: Rubric, assignment: Assignment): string {
  const lineFor = (name: string, worth: number, about: string | undefined): string =>
    `${about ? `# ${about}\n` : ''}${stringify({ [name]: worth }).trim()}`;
  const checks = checksOf(assignment).flatMap(({ id, tests }) => {
    const worth = rubric.points[id];
    return worth === undefined ? `# ${tests}\n# ${id} = 0` : lineFor(id, worth, tests);
  });
  const parts = rubric.byHand.map(({ name, worth }) =>
    lineFor(name, worth, guideTo(name, assignment)?.asks),
  );
  return `# The ${assignment.id} rubric, out of ${maximumOf(rubric)}. Edit it, and give it to --rubric.
# Whatever you leave out is worth 0.

# What Parlor checks. Each earns all its points or none.
[points]
${checks.join('\n')}

# What a person marks, under any names. A mark is blank until each has been given.
[by_hand]
${parts.join('\n') || '# style = 10'}

# The percent of the maximum that is taken off a late mark.
[late]
percent = ${rubric.latePercent}

# A missing class or file, or a forbidden name, is a note in the feedback, and costs nothing.
[notes]
${stringify({ ...rubric.expected }).trim()}
`;
}
