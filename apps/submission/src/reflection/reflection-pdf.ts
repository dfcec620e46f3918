import { lexer, type MarkedToken, type Tokens } from 'marked';
import { buffer } from 'node:stream/consumers';
import { readText } from '../repository.js';
import { folderOf } from '../variants.js';
import { drawClassDiagram } from './class-diagram.js';
import { Typesetter } from './typesetter.js';
import { describeResult, runTests, type TestResult } from './test-results.js';

/** docs/reflection.md as a PDF, with its test table filled in from a run made now. */
export async function reflectionPdf(): Promise<Uint8Array> {
  const results = runTests(['packages/tournament', folderOf('tournament')]);
  const failed = results.filter(({ status }) => status !== 'passed');
  if (failed.length > 0) {
    console.error(
      `Warning: reflection.pdf reports failed tests:\n${failed.map((test) => `  ${test.fullName}`).join('\n')}`,
    );
    process.exitCode = 1;
  }
  return buffer(typeset(readText('docs/reflection.md'), results));
}

/** Lays out the few kinds of Markdown that the page uses, and refuses any other. */
export function typeset(markdown: string, results: readonly TestResult[]): PDFKit.PDFDocument {
  const pages = new Typesetter();
  for (const section of markdown.split(/^(?=## )/m))
    pages.section((page) => write(page, section, results));
  return pages.finish();
}

function write(pages: Typesetter, markdown: string, results: readonly TestResult[]): void {
  for (const token of lexer(markdown) as MarkedToken[]) {
    if (token.type === 'heading') pages.heading(token.text, token.depth);
    else if (token.type === 'paragraph') pages.paragraph(token.text);
    else if (token.type === 'list') token.items.forEach(({ text }) => pages.bullet(text));
    else if (token.type === 'table' && token.header.at(-1)?.text === 'Tests')
      addResults(pages, token, results);
    else if (token.type === 'table') pages.table([token.header, ...token.rows].map(textsOf));
    else if (token.type === 'code' && token.lang === 'mermaid')
      drawClassDiagram(pages.document, token.text);
    else if (token.type !== 'space' && token.type !== 'html')
      throw new Error(`The PDF cannot show a ${token.type}.`);
  }
}

function textsOf(cells: readonly Tokens.TableCell[]): string[] {
  return cells.map(({ text }) => text.replaceAll('`', ''));
}

/** The page names the tests of each case, and the PDF says how they went. */
function addResults(
  pages: Typesetter,
  { rows }: Tokens.Table,
  results: readonly TestResult[],
): void {
  const filled = rows.map(textsOf).map(([name = '', expected = '', phrases = '']) => {
    return [name, expected, describeResult(phrases.split('; '), results)];
  });
  const total = describeResult([''], results);
  pages.table(
    [
      ['Case', 'Expected', 'Result'],
      ...filled,
      ['In all', 'Every test of the game and its main passes.', total],
    ],
    [120, '*', 100],
  );
  const today = new Date().toISOString().slice(0, 10);
  pages.paragraph(`The tests were run on ${today}, with Node ${process.versions.node}.`);
}
