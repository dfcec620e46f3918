// A text as each kind of file. The same text gives the same bytes, so an unchanged file is not written again.
import { gzipSync, zipSync, type ZipOptions } from 'fflate';
import { packTar } from 'modern-tar';
import type { FileKind } from '../submissions/site.js';

/** The earliest day that a zip can hold in any time zone. */
export const UNDATED: ZipOptions = { mtime: new Date(1980, 0, 2) };

const NAME = 'feedback.txt';
/** In points. A line has room for `columns` letters of Courier. */
const PAGE = { margin: 40, fontSize: 9, lineHeight: 11, columns: 95, lines: 68 } as const;

export async function asFileOf(kind: FileKind, text: string): Promise<Uint8Array> {
  const body = Buffer.from(text);
  if (kind === 'text') return body;
  if (kind === 'zip') return zipSync({ [NAME]: body }, UNDATED);
  if (kind === 'pdf') return pdfOf(text);
  const tar = await packTar([
    { header: { name: NAME, size: body.length, mtime: new Date(0) }, body },
  ]);
  return kind === 'tar' ? tar : gzipSync(tar, { mtime: 0 });
}

/** A PDF's own fonts have only Western letters, so it has the text as an attachment if it needs others. */
async function pdfOf(text: string): Promise<Uint8Array> {
  const { PDFDocument, StandardFonts } = await import('@cantoo/pdf-lib');
  const pdf = await PDFDocument.create({ updateMetadata: false });
  const font = pdf.embedStandardFont(StandardFonts.Courier);
  const letters = new Set(font.getCharacterSet());
  let shown = text.replace(/./gu, (it) => (letters.has(it.codePointAt(0) ?? 0) ? it : '?'));
  if (shown !== text) {
    await pdf.attach(Buffer.from(text), NAME, { mimeType: 'text/plain' });
    shown += `\nSome letters show as "?" here. The attachment, ${NAME}, has them all.`;
  }

  const line = new RegExp(`.{0,${PAGE.columns}}(?: |$)|.{${PAGE.columns}}`, 'g');
  const lines = shown.split('\n').flatMap((it) => it.match(line)?.slice(0, it ? -1 : 1) ?? []);
  while (lines.length > 0) {
    const page = pdf.addPage();
    page.drawText(lines.splice(0, PAGE.lines).join('\n'), {
      font,
      size: PAGE.fontSize,
      lineHeight: PAGE.lineHeight,
      x: PAGE.margin,
      y: page.getHeight() - PAGE.margin,
    });
  }
  return pdf.save();
}
