import { labelOf, NOT_REPEATABLE, remarkOn, type Verdict } from '@parlor/checks';
import { createHash } from 'node:crypto';
import { needsPerson, type Mark, type MarkSheet } from '../marks/mark-sheet.js';
import { markup, Markup } from './markup.js';
import { SCRIPT, STYLE } from './report-assets.js';
import { capitalised, describeSkipped, evidenceFor, safeLines } from './words.js';

/** Sorting by a check brings its failures to the top. */
const RANKS = { fail: 0, 'cannot-tell': 1, 'not-run': 2, pass: 3 } as const;

export function reportPage(sheet: MarkSheet, rosterWarnings: readonly string[]): string {
  const checkIds = Object.keys(sheet.rubric.points);
  const columns = ['Student', 'Points', ...checkIds, 'Notes'];
  return markup`${head(sheet)}${chart(sheet)}
<h2 id="students">Students</h2>
<p class="faint">Press a name for the evidence, or a heading to sort.</p>
<div class="scroller"><table id="marks" aria-labelledby="students">
<thead><tr>${columns.map((title) => markup`<th scope="col"><button>${title}</button></th>`)}</tr></thead>
${sheet.marks.map((mark, at) => student(mark, `evidence-${at + 1}`, sheet))}</table></div>
${listUnder(markup`<h2>The roster</h2>`, rosterWarnings)}
${listUnder(markup`<h2>Not used</h2>`, describeSkipped(sheet.strays, { isWhole: true }))}
</main><script>${new Markup(SCRIPT)}</script></body></html>
`.text;
}

function head(sheet: MarkSheet): Markup {
  const allowed = (text: string): string =>
    `'sha256-${createHash('sha256').update(text).digest('base64')}'`;
  const title = `${capitalised(sheet.title)} marks`;
  const given = sheet.marks.map(({ points }) => points).filter((points) => points !== null);
  const mean = given.reduce((sum, points) => sum + points, 0) / given.length;
  const [first] = sheet.marks;
  const facts = [
    `Marked ${given.length} of ${sheet.marks.length}.`,
    given.length > 0 ? `The mean is ${Number(mean.toFixed(1))} of ${first?.outOf}.` : '',
    sheet.marks.some(needsPerson) ? 'Those that a person must look at come first.' : '',
    `Seed: ${sheet.seed}.`,
  ];
  return markup`<!doctype html>
<html lang="en"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src ${allowed(STYLE)}; script-src ${allowed(SCRIPT)}">
<title>${title}</title><style>${new Markup(STYLE)}</style></head>
<body><main><h1>${title}</h1>
<p class="faint">${facts.join(' ')}</p>
`;
}

function chart(sheet: MarkSheet): Markup {
  const checks = sheet.marks.flatMap(({ checks }) => checks);
  const bars = sheet.checks.map(({ id, tests }) => {
    const countOf = (result: Verdict['result']): number =>
      checks.filter((check) => check.id === id && check.result === result).length;
    const [failed, doubted] = [countOf('fail'), countOf('cannot-tell')];
    return markup`<tr><th scope="row">${id}</th><td><svg viewBox="0 0 ${sheet.marks.length} 1" preserveAspectRatio="none" aria-hidden="true">
<rect class="fail" width="${failed}" height="1"/><rect class="cannot-tell" x="${failed}" y="0.3" width="${doubted}" height="0.4"/>
</svg>${failed} failed${doubted > 0 ? markup`<span class="faint">, ${doubted} cannot tell</span>` : ''}</td><td class="faint">${tests}</td></tr>`;
  });
  return markup`<h2 id="failures">How many failed each check</h2>
<table id="chart" aria-labelledby="failures">${bars}</table>`;
}

function student(mark: Mark, panelId: string, sheet: MarkSheet): Markup {
  const { points, late, notes, checks } = mark;
  const cells = Object.keys(sheet.rubric.points).map((id) =>
    resultCell(checks.find((check) => check.id === id)),
  );
  return markup`<tbody class="${needsPerson(mark) ? 'doubtful' : 'marked'}"><tr>
<th scope="row"><button aria-expanded="true" aria-controls="${panelId}"><bdi>${mark.label}</bdi></button>${late ? markup` <span class="faint">late</span>` : ''}</th>
<td data-rank="${points ?? -1}">${points ?? 'no mark'}</td>${cells}<td>${notes.length}</td></tr>
<tr id="${panelId}" class="evidence"><td colspan="${cells.length + 3}"><div>${evidence(mark, sheet)}</div></td></tr></tbody>
`;
}

function resultCell(check: Verdict | undefined): Markup {
  return check
    ? markup`<td class="${check.result}" data-rank="${RANKS[check.result]}">${labelOf(check)}</td>`
    : markup`<td class="faint" data-rank="${RANKS['not-run']}">not run</td>`;
}

function evidence(mark: Mark, sheet: MarkSheet): Markup[] {
  const { checks, notes, skipped, repeatable } = mark;
  const faults = checks.filter(({ result }) => result !== 'pass');
  const heading = ({ id, reason }: Verdict): Markup =>
    markup`<p><b>${id}</b>: ${safeLines(reason)}</p>`;
  return [
    ...(faults.length === 0 ? [markup`<p>Every check passed.</p>`] : []),
    ...evidenceFor(checks, mark, sheet).map(
      (check) => markup`${heading(check)}<pre>${safeLines(check.evidence)}</pre>`,
    ),
    ...faults
      .filter(({ evidence, after }) => evidence === '' || after)
      .map((it) => heading({ ...it, reason: remarkOn(it) })),
    ...(repeatable === false ? [markup`<p class="faint">${NOT_REPEATABLE}</p>`] : []),
    listUnder(markup`<h3>Notes</h3>`, notes.map(safeLines)),
    listUnder(markup`<h3>Not used</h3>`, describeSkipped(skipped, { isWhole: true })),
  ];
}

function listUnder(heading: Markup, lines: readonly string[]): Markup {
  return lines.length > 0
    ? markup`${heading}<ul>${lines.map((line) => markup`<li>${line}</li>`)}</ul>`
    : markup``;
}
