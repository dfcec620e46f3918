import { columnsOf } from './columns.js';
import type { Finding } from './file-error.js';
import { readHeading } from './heading.js';
import { withoutEmptyMargin } from './margin.js';
import { readItem } from './read-item.js';
import { refusalOf } from './refusal.js';
import type { Row } from './rows.js';
import { aboveSentinel } from './sentinel.js';
import type { TableFormat } from './table-format.js';

const MAX_FAULTS = 20;

/** One way to read a file. It is usable if it has no faults. */
export interface Reading<Item> {
  readonly items: (Item & { readonly line: number })[];
  readonly faults: Finding[];
  readonly remarks: Finding[];
}

/** Reads rows as titles, a header, items and a sentinel. */
export function interpretRows<Item>(
  splitRows: readonly Row[],
  format: TableFormat<Item>,
): Reading<Item> {
  const { itemName, maxItems } = format;
  const allRows = withoutEmptyMargin(splitRows);
  const heading = readHeading(allRows, format);
  const below = allRows.slice(heading.rowCount);
  const { rows, findings } = format.hasSentinel
    ? aboveSentinel(below)
    : { rows: below, findings: [] };

  const items: Reading<Item>['items'] = [];
  const faults = heading.findings.filter(({ severity }) => severity === 'error');
  const remarks = [...heading.findings.filter(({ severity }) => severity !== 'error'), ...findings];
  if (faults.length > 0) return { items, faults, remarks };

  const columns = columnsOf(format);
  const fault = (message: string, line?: number): void => {
    faults.push({ severity: 'error', line, message });
  };
  for (const row of rows.slice(0, maxItems)) {
    const refusal = refusalOf(() => {
      items.push({ ...(readItem(row, heading.layout, columns) as Item), line: row.line });
    });
    if (refusal === undefined) continue;
    if (faults.length === MAX_FAULTS) {
      fault(`More lines are faulty; mend these ${MAX_FAULTS} first.`);
      break;
    }
    fault(refusal, row.line);
  }

  const firstTooMany = rows[maxItems];
  if (firstTooMany) {
    fault(
      `The file may hold at most ${maxItems} ${itemName}s; remove the rest from here on.`,
      firstTooMany.line,
    );
  }
  if (rows.length === 0) {
    const fields = columns.map(({ name }) => name).join(', ');
    fault(
      `Found no ${itemName}s. Give one a line (${fields}), with a tab, comma or semicolon between fields.`,
    );
  }
  return { items, faults, remarks };
}
