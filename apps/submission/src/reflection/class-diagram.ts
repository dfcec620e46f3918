import { INK } from './ink.js';

const [LINE, PADDING, GAP, DROP] = [11, 5, 6, 44];

interface Box {
  readonly name: string;
  readonly members: readonly string[];
}

/** Draws a Mermaid class diagram of one parent, from its `Parent <|-- Child` and `Class : member` lines. */
export function drawClassDiagram(document: PDFKit.PDFDocument, mermaid: string): void {
  const links = [...mermaid.matchAll(/(\w+) <\|-- (\w+)/g)];
  const boxOf = (name: string = ''): Box => ({
    name,
    members: [...mermaid.matchAll(new RegExp(`^ *${name} : (.+)$`, 'gm'))].map(
      ([, member]) => `${member}`,
    ),
  });
  const parent = boxOf(links[0]?.[1]);
  const children = links.map(([, , child]) => boxOf(child));

  const childHeight = Math.max(...children.map(heightOf));
  const { left } = document.page.margins;
  const [top, middle] = [document.y, document.page.width / 2];
  const pitch = (2 * (middle - left) + GAP) / children.length;
  const [foot, rail] = [top + heightOf(parent), top + heightOf(parent) + 0.6 * DROP];

  document.lineWidth(0.8).strokeColor(INK.accent);
  drawBox(document, parent, { x: middle - 85, y: top, width: 170, height: heightOf(parent) });
  document.polygon([middle, foot], [middle - 6, foot + 10], [middle + 6, foot + 10]).stroke();
  document
    .moveTo(middle, foot + 10)
    .lineTo(middle, rail)
    .stroke();
  children.forEach((child, at) => {
    const place = { x: left + at * pitch, y: foot + DROP, width: pitch - GAP, height: childHeight };
    const centre = place.x + place.width / 2;
    document.moveTo(middle, rail).lineTo(centre, rail).lineTo(centre, place.y).stroke();
    drawBox(document, child, place);
  });
  document.y = foot + DROP + childHeight + LINE;
}

function heightOf({ members }: Box): number {
  return (members.length + 1) * LINE + 4 * PADDING;
}

function drawBox(
  document: PDFKit.PDFDocument,
  { name, members }: Box,
  { x, y, width, height }: Readonly<Record<'x' | 'y' | 'width' | 'height', number>>,
): void {
  const titleHeight = LINE + 2 * PADDING;
  document.rect(x, y, width, titleHeight).fillAndStroke(INK.tint, INK.accent);
  document.rect(x, y, width, height).stroke();
  document.fillColor(INK.text).font('Helvetica-Bold').fontSize(10);
  document.text(name, x, y + PADDING + 2, { width, align: 'center' });
  document.font('Helvetica').fontSize(8.5);
  members.forEach((member, line) => {
    document.text(member, x + PADDING, y + titleHeight + PADDING + 1 + line * LINE, {
      lineBreak: false,
    });
  });
}
