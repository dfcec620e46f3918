import { Lexer, type MarkedToken } from 'marked';
import PDFDocument from 'pdfkit';
import { INK } from './ink.js';
import { drawTable } from './table.js';

const MARGIN = 54;
const BODY = 10.5;
const HEADINGS = [24, 15, 12];

const FONTS: Readonly<Record<string, string>> = {
  text: 'Helvetica',
  link: 'Helvetica',
  em: 'Helvetica-Oblique',
  strong: 'Helvetica-Bold',
  codespan: 'Courier',
};

/** Headings, paragraphs, bullets and tables on numbered pages. */
export class Typesetter {
  readonly document: PDFKit.PDFDocument = new PDFDocument({ margin: MARGIN, bufferPages: true });

  /** Keeps what `write` sets on one page, so that no table or diagram is parted from its heading. */
  section(write: (pages: Typesetter) => void): void {
    const trial = new Typesetter();
    write(trial);
    const { page, y } = trial.document;
    if (trial.document.bufferedPageRange().count > 1 || y > page.maxY())
      throw new Error('A section of the PDF is longer than a page. Divide it with a heading.');
    if (this.document.y + y - MARGIN > page.maxY()) this.document.addPage();
    write(this);
  }

  heading(text: string, depth: number): void {
    const { document } = this;
    if (depth === 1) document.info.Title = text;
    if (document.y > MARGIN) document.moveDown(0.6);
    document
      .font('Helvetica-Bold')
      .fontSize(HEADINGS[depth - 1] ?? BODY)
      .fillColor(INK.accent);
    document.text(printable(text), MARGIN).moveDown(0.4);
  }

  paragraph(markdown: string, indent: number = 0): void {
    const { document } = this;
    const spans = Lexer.lexInline(markdown.replace(/\s+/g, ' ')) as MarkedToken[];
    document.fontSize(BODY).fillColor(INK.text).x = MARGIN + indent;
    spans.forEach((span, at) => {
      const font = FONTS[span.type];
      if (!font || !('text' in span)) throw new Error(`The PDF cannot show a ${span.type}.`);
      const options = { continued: at < spans.length - 1, lineGap: 3, baseline: -0.75 * BODY };
      document.font(font).text(printable(span.text), options);
    });
    document.moveDown(0.6);
  }

  bullet(markdown: string): void {
    const { document } = this;
    document.circle(MARGIN + 4, document.y + BODY / 2.4, 1.6).fill(INK.accent);
    this.paragraph(markdown, 14);
  }

  /** The first row is the header. */
  table(rows: readonly (readonly string[])[]): void {
    const cells = rows.map((row) => row.map(printable));
    drawTable(this.document.fontSize(BODY - 1), cells);
    this.document.moveDown();
  }

  finish(): PDFKit.PDFDocument {
    const { document } = this;
    const { count } = document.bufferedPageRange();
    for (let at = 0; at < count; at++) {
      document.switchToPage(at);
      const { width, height } = document.page;
      document.font('Helvetica').fontSize(9).fillColor(INK.accent);
      document.text(`${at + 1} of ${count}`, width / 2 - 12, height - MARGIN / 1.6, {
        lineBreak: false,
      });
    }
    document.end();
    return document;
  }
}

/** PDF's built-in fonts would print any other character as nonsense. */
function printable(text: string): string {
  const [other] = /[^\x20-\xff‘’“”–—…]/u.exec(text) ?? [];
  if (other !== undefined)
    throw new Error(`The PDF's fonts have no "${other}", which is in: ${text}`);
  return text;
}
