import stringWidth from 'string-width';

const characters = new Intl.Segmenter();

/** Cuts or pads plain text to exactly `width` columns, of which a wide character takes two. */
export function cell(text: string, width: number, align: 'left' | 'right' = 'left'): string {
  const shown = stringWidth(text) <= width ? text : `${startOf(text, width - 1)}…`;
  const padding = ' '.repeat(width - stringWidth(shown));
  return align === 'left' ? shown + padding : padding + shown;
}

function startOf(text: string, width: number): string {
  let start = '';
  for (const { segment } of characters.segment(text)) {
    if (stringWidth(start + segment) > width) break;
    start += segment;
  }
  return start;
}
