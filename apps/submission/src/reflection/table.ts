import { INK } from './ink.js';

const PADDING = 4;

/** A width of `*` shares what the others leave. */
export type ColumnWidth = number | '*';

/** Draws rows under a header. pdfkit's own tables can drop a cell's last words. */
export function drawTable(
  document: PDFKit.PDFDocument,
  rows: readonly (readonly string[])[],
  asked: readonly ColumnWidth[],
): void {
  const { margins, width: pageWidth } = document.page;
  const columns = (rows[0] ?? []).map((_, column) => asked[column] ?? '*');
  const fixed = columns.filter((width) => width !== '*');
  const spare = fixed.reduce(
    (left, width) => left - width,
    pageWidth - margins.left - margins.right,
  );
  const widthOf = (column: number): number =>
    columns[column] === '*' ? spare / (columns.length - fixed.length) : (columns[column] ?? 0);
  const inside = (column: number): { width: number } => ({ width: widthOf(column) - 2 * PADDING });

  rows.forEach((cells, row) => {
    document.font(row === 0 ? 'Helvetica-Bold' : 'Helvetica').lineWidth(0.5);
    const heights = cells.map((text, column) => document.heightOfString(text, inside(column)));
    const [top, height] = [document.y, Math.max(...heights) + 2 * PADDING];
    let left = margins.left;
    cells.forEach((text, column) => {
      document
        .rect(left, top, widthOf(column), height)
        .fillAndStroke(row === 0 ? INK.tint : '#fff', INK.rule);
      document.fillColor(INK.text).text(text, left + PADDING, top + PADDING + 1, inside(column));
      left += widthOf(column);
    });
    document.y = top + height;
  });
}
