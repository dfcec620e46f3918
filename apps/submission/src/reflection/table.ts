import { INK } from './ink.js';

const PADDING = 4;
const FIRST_COLUMN = 70;

/** Draws rows under a header. pdfkit's own tables can drop a cell's last words. */
export function drawTable(
  document: PDFKit.PDFDocument,
  rows: readonly (readonly string[])[],
): void {
  const { margins, width: pageWidth } = document.page;
  const spare = pageWidth - margins.left - margins.right - FIRST_COLUMN;
  const widthOf = (column: number): number =>
    column === 0 ? FIRST_COLUMN : spare / ((rows[0]?.length ?? 0) - 1);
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
