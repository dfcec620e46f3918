import { lexer, type MarkedToken, type Tokens } from 'marked';
import { buffer } from 'node:stream/consumers';
import { TEST_PLAN } from '../../../../packages/tournament/test/plan.js';
import { readText } from '../repository.js';
import { drawClassDiagram } from './class-diagram.js';
import { Typesetter } from './typesetter.js';

/** packages/tournament/reflection.md as a PDF. */
export function reflectionPdf(): Promise<Uint8Array> {
  return buffer(typeset(readText('packages/tournament/reflection.md')));
}

/** Lays out the few kinds of Markdown that the page uses, and refuses any other. */
export function typeset(markdown: string): PDFKit.PDFDocument {
  const pages = new Typesetter();
  for (const section of markdown.split(/^(?=## )/m)) pages.section((page) => write(page, section));
  return pages.finish();
}

function write(pages: Typesetter, markdown: string): void {
  for (const token of lexer(markdown) as MarkedToken[]) {
    if (token.type === 'heading') pages.heading(token.text, token.depth);
    else if (token.type === 'paragraph') pages.paragraph(token.text);
    else if (token.type === 'list') token.items.forEach(({ text }) => pages.bullet(text));
    else if (token.type === 'table') pages.table(rowsOf(token));
    else if (token.type === 'code' && token.lang === 'mermaid')
      drawClassDiagram(pages.document, token.text);
    else if (token.type !== 'space' && token.type !== 'html')
      throw new Error(`The PDF cannot show a ${token.type}.`);
  }
}

/** A table's header and rows. What a table of tests has observed comes from running them now. */
export function rowsOf(table: Tokens.Table): string[][] {
  const [header = [], ...rows] = [table.header, ...table.rows].map((cells) =>
    cells.map(({ text }) => text.replaceAll('`', '')),
  );
  return [header, ...(header.at(-1) === 'Observed' ? rows.map(runCase) : rows)];
}

function runCase([name = '']: readonly string[]): string[] {
  const planned = TEST_PLAN[name];
  if (!planned) throw new Error(`The test plan has no case called "${name}".`);
  const observed = planned.observe();
  if (observed !== planned.expected) {
    console.error(`Warning: reflection.pdf reports that "${name}" gave: ${observed}`);
    process.exitCode = 1;
  }
  return [name, planned.input, planned.expected, observed];
}
