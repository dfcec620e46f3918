// The class at a glance, in report.html and in the review page.
import type { Verdict } from '@parlor/checks';
import type { VNode } from 'preact';
import { maximumOf, type MarkSheet } from '../../marks/mark.js';
import { describeSkipped } from '../words.js';

interface OfSheet {
  readonly sheet: MarkSheet;
}

export function Facts({ sheet: { marks, rubric, seed } }: OfSheet): VNode {
  const given = marks.map(({ points }) => points).filter((points) => points !== null);
  const mean = given.reduce((sum, points) => sum + points, 0) / given.length;
  return (
    <p class="faint">
      Marked {given.length} of {marks.length}.{' '}
      {given.length > 0 && `The mean is ${Number(mean.toFixed(1))} of ${maximumOf(rubric)}. `}
      Seed: {seed}.
    </p>
  );
}

export function Chart({ sheet }: OfSheet): VNode {
  const verdicts = sheet.marks.flatMap(({ checks }) => checks);
  const bars = sheet.checks.map(({ id, tests }) => {
    const countOf = (result: Verdict['result']): number =>
      verdicts.filter((check) => check.id === id && check.result === result).length;
    const [failed, doubted] = [countOf('fail'), countOf('cannot-tell')];
    return (
      <tr key={id}>
        <th scope="row">{id}</th>
        <td>
          <svg
            viewBox={`0 0 ${sheet.marks.length} 1`}
            preserveAspectRatio="none"
            aria-hidden="true"
          >
            <rect class="fail" width={failed} height="1" />
            <rect class="cannot-tell" x={failed} y="0.3" width={doubted} height="0.4" />
          </svg>
          {failed} failed{doubted > 0 && <span class="faint">, {doubted} cannot tell</span>}
        </td>
        <td class="faint">{tests}</td>
      </tr>
    );
  });
  return (
    <>
      <h2 id="failures">How many failed each check</h2>
      <table id="chart" aria-labelledby="failures">
        <tbody>{bars}</tbody>
      </table>
    </>
  );
}

export function Leftovers({ sheet, warnings }: OfSheet & { warnings: readonly string[] }): VNode {
  return (
    <>
      <ListUnder heading={<h2>Before you upload</h2>} lines={warnings} />
      <ListUnder
        heading={<h2>Not used</h2>}
        lines={describeSkipped(sheet.strays, { isWhole: true })}
      />
    </>
  );
}

export function ListUnder(props: { heading: VNode; lines: readonly string[] }): VNode | false {
  return (
    props.lines.length > 0 && (
      <>
        {props.heading}
        <ul>
          {props.lines.map((line) => (
            <li key={line}>{line}</li>
          ))}
        </ul>
      </>
    )
  );
}
