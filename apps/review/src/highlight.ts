// The library gives a tree and not HTML, so a student's code never passes through markup.
import bash from 'highlight.js/lib/languages/bash';
import cpp from 'highlight.js/lib/languages/cpp';
import java from 'highlight.js/lib/languages/java';
import makefile from 'highlight.js/lib/languages/makefile';
import python from 'highlight.js/lib/languages/python';
import typescript from 'highlight.js/lib/languages/typescript';
import { createLowlight } from 'lowlight';

/** More would hold up the page. */
const MOST_HIGHLIGHTED = 200_000;

const lowlight = createLowlight({ bash, cpp, java, makefile, python, typescript });
lowlight.registerAlias({ cpp: ['c'], typescript: ['js', 'mjs', 'cjs'] });

type Tree = ReturnType<typeof lowlight.highlight>['children'][number];

export interface Token {
  readonly text: string;
  /** A class of highlight.js, such as `hljs-comment`. */
  readonly kind?: string;
}

/** The tokens of each line. The language goes by the file's ending, or by its name if it has none. */
export function highlighted(path: string, saved: string): Token[][] {
  const text = saved.replace(/\r\n?/g, '\n').replace(/\n$/, '');
  const language = path.replace(/.*[./]/s, '').toLowerCase();
  const tokens =
    lowlight.registered(language) && text.length <= MOST_HIGHLIGHTED
      ? lowlight.highlight(language, text).children.flatMap((it) => tokensIn(it))
      : [{ text }];
  const lines: Token[][] = [[]];
  for (const token of tokens) {
    const [first, ...others] = token.text.split('\n').map((text) => ({ ...token, text }));
    lines.at(-1)?.push(first as Token);
    for (const other of others) lines.push([other]);
  }
  return lines;
}

function tokensIn(tree: Tree, kind?: string): Token[] {
  if (tree.type === 'text') return [{ text: tree.value, kind }];
  if (tree.type !== 'element') return [];
  const [own] = tree.properties.className as string[];
  return tree.children.flatMap((child) => tokensIn(child, own));
}
