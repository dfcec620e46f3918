// What a person looks for in each part that they mark, and where students tend to put it.
import type { Guide } from '@parlor/grader';

const RECOVERY = /recover|restor|heal(?!th)|regen|recuperat/i;
const RECOVERS = String.raw`\w*(${RECOVERY.source})\w*\s*\(`;

export const GUIDES: Readonly<Record<string, Guide>> = {
  style: {
    asks: 'The code is readable, and has comments.',
    where: [
      { file: /^(game|tourn|menu|play)\w*\.(c|cc|cpp|java|py|[jt]s)$/i },
      { line: /\bmain\s*\(|__name__/ },
      { file: /^(character|creature)\./i },
    ],
  },
  containers: {
    asks: 'The lineups are held in a structure of their own making, which is used as a queue.',
    where: [
      { line: /\w*(queue|line_?up)\w*::(?=\w)/i },
      { line: /\b(class|struct)\s+\w*(queue|line_?up)/i },
      { line: /\b(class|struct)\s+\w*(stack|pile|list|team|container|node)/i },
      { line: /\b(queue|deque|list|vector)\s*</ },
    ],
  },
  recovery: {
    asks: 'A function gives the winner of each fight some strength back.',
    where: [
      // Its body, in the base class first, and then where it is called or declared.
      { line: new RegExp(`(character|creature|fighter)s?::${RECOVERS}`, 'i') },
      { line: new RegExp(String.raw`^(?!\s*(if|while)\b)[^.>]*\b${RECOVERS}[^;]*$`, 'i') },
      { line: new RegExp(String.raw`\b${RECOVERS}`, 'i') },
      // It may be done in line, where a fight is won.
      { line: RECOVERY },
      { line: /winner/i },
    ],
  },
  reflection: {
    asks: 'The PDF has the design, a class diagram, tests with their results, and what went wrong and how it was solved.',
    where: [{ file: /\.pdf$/i }, { file: /reflect|\.(docx?|odt|rtf|md)$/i }],
  },
};
