// report.html: one file that needs no other, and can be read with no script.
import { labelOf } from '@parlor/checks';
import { createHash } from 'node:crypto';
import type { VNode } from 'preact';
import { renderToStaticMarkup } from 'preact-render-to-string';
import { needsPerson, type ScoreItem, type Mark, type MarkSheet } from '../../marks/mark.js';
import { adjustmentsOf, capitalised, describeRemark, flagsOn, safeLines } from '../words.js';
import { SCRIPT, STYLE } from './assets.js';
import { Evidence } from './evidence.js';
import { Chart, Facts, Leftovers, ListUnder } from './overview.js';

/** Sorting by a check brings its failures to the top. */
const RANKS = { fail: 0, 'cannot-tell': 1, 'by hand': 2, 'not run': 3, pass: 4 } as const;

export function reportPage(sheet: MarkSheet, warnings: readonly string[]): string {
  const allowed = (text: string): string =>
    `'sha256-${createHash('sha256').update(text).digest('base64')}'`;
  const title = `${capitalised(sheet.title)} marks`;
  const page = (
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta
          http-equiv="Content-Security-Policy"
          content={`default-src 'none'; style-src ${allowed(STYLE)}; script-src ${allowed(SCRIPT)}`}
        />
        <title>{title}</title>
        <style dangerouslySetInnerHTML={{ __html: STYLE }} />
      </head>
      <body>
        <main class="report">
          <h1>{title}</h1>
          <Facts sheet={sheet} />
          <Chart sheet={sheet} />
          <Students sheet={sheet} />
          <Leftovers sheet={sheet} warnings={warnings} />
        </main>
        <script dangerouslySetInnerHTML={{ __html: SCRIPT }} />
      </body>
    </html>
  );
  return `<!doctype html>\n${renderToStaticMarkup(page)}\n`;
}

function Students({ sheet }: { sheet: MarkSheet }): VNode {
  const { points, byHand } = sheet.rubric;
  const items = [...Object.keys(points), ...byHand.map(({ name }) => name)];
  const titles = ['Student', 'Points', ...(byHand.length > 0 ? ['Checks'] : []), ...items, 'Notes'];
  return (
    <>
      <h2 id="students">Students</h2>
      <p class="faint">
        {sheet.marks.some(needsPerson) && 'Those that a person must look at come first. '}
        Press a name for the evidence, or a heading to sort.
      </p>
      <div class="scroller">
        <table id="marks" aria-labelledby="students">
          <thead>
            <tr>
              {titles.map((title) => (
                <th scope="col">
                  <button>{title}</button>
                </th>
              ))}
            </tr>
          </thead>
          {sheet.marks.map((mark, at) => (
            <Student mark={mark} sheet={sheet} panel={`evidence-${at + 1}`} width={titles.length} />
          ))}
        </table>
      </div>
    </>
  );
}

function Student(props: { mark: Mark; sheet: MarkSheet; panel: string; width: number }): VNode {
  const { mark, sheet, panel, width } = props;
  const decided = [
    ...flagsOn(mark),
    ...adjustmentsOf(mark, sheet),
    ...(mark.comment ? [mark.comment] : []),
    ...mark.remarks.map((remark) => describeRemark(remark, mark)),
  ];
  return (
    <tbody class={needsPerson(mark) ? 'doubtful' : 'marked'}>
      <tr>
        <th scope="row">
          <button aria-expanded="true" aria-controls={panel}>
            <bdi>{mark.label}</bdi>
          </button>
          {mark.late && <span class="faint"> late</span>}
        </th>
        <PointsCell points={mark.points} blank="no mark" />
        {sheet.rubric.byHand.length > 0 && <PointsCell points={mark.checked.points} />}
        {mark.items.map((item) => (
          <ItemCell item={item} mark={mark} />
        ))}
        <td>{mark.notes.length}</td>
      </tr>
      <tr id={panel} class="evidence">
        <td colspan={width}>
          <div>
            <Evidence mark={mark} sheet={sheet} />
            <ListUnder heading={<h3>By hand</h3>} lines={decided.map(safeLines)} />
          </div>
        </td>
      </tr>
    </tbody>
  );
}

function PointsCell({ points, blank = '?' }: { points: number | null; blank?: string }): VNode {
  return <td data-rank={points ?? -1}>{points ?? blank}</td>;
}

function ItemCell({ item, mark }: { item: ScoreItem; mark: Mark }): VNode {
  if (item.kind === 'part') return <PointsCell points={item.points} />;
  if (item.kind === 'overruled check')
    return <td data-rank={RANKS['by hand']}>{item.points} by hand</td>;
  const check = mark.checks.find(({ id }) => id === item.name);
  return (
    <td class={check?.result ?? 'faint'} data-rank={RANKS[check?.result ?? 'not run']}>
      {check ? labelOf(check) : 'not run'}
    </td>
  );
}
