// A text file, highlighted, in which any line can take a remark.
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { highlighted, type Token } from './highlight.js';
import { RemarkBox } from './remarks.js';
import type { OfStudent } from './student.js';
import { useLoaded } from './use-loaded.js';

const MOST_LINES = 5000;
const LONGEST_QUOTE = 200;

interface Props extends OfStudent {
  readonly file: string;
  /** The line to bring into view. */
  readonly line?: number;
}

export function Source({ marking, mark, file, line: wanted }: Props): VNode {
  const { stem, handIn } = mark;
  const { value: text, fault } = useLoaded(handIn + file, () => marking.server.textOf(stem, file));
  const lines = useMemo(() => (text === undefined ? [] : highlighted(file, text)), [text]);
  const [opened, open] = useState<number>();
  const shown = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const found = shown.current?.querySelector<HTMLElement>('.wanted');
    shown.current?.scrollTo(0, found ? found.offsetTop - shown.current.clientHeight / 6 : 0);
  }, [lines, wanted]);

  const rows = lines.slice(0, MOST_LINES).map((tokens, at) => {
    const line = at + 1;
    const on = { handIn, file, line, code: '' };
    const hasBox = line === opened || marking.valueOf(mark, { kind: 'remark', ...on }) !== '';
    return (
      <div key={line} class={line === wanted ? 'wanted' : undefined}>
        <Line tokens={tokens} line={line} open={open} />
        {hasBox && (
          <RemarkBox
            marking={marking}
            mark={mark}
            on={{ ...on, code: quoted(tokens) }}
            label={`Remark on line ${line}`}
            takesFocus={line === opened}
            onFocus={() => open(line)}
          />
        )}
      </div>
    );
  });
  return (
    <>
      <label class="bar faint">
        To remark on a line, press its number, or type it here
        <input
          class="number"
          onKeyDown={(event) => {
            if (event.key !== 'Enter') return;
            event.preventDefault();
            open(Number(event.currentTarget.value));
            event.currentTarget.value = '';
          }}
        />
      </label>
      <div ref={shown} class="shown source" tabIndex={0}>
        {fault ?? rows}
        {lines.length > MOST_LINES && (
          <a href={marking.server.addressOf(stem, file)}>The whole file</a>
        )}
      </div>
    </>
  );
}

function Line(props: {
  tokens: readonly Token[];
  line: number;
  open: (line: number) => void;
}): VNode {
  const { tokens, line, open } = props;
  return useMemo(
    () => (
      <div class="line">
        <span class="line-number" onClick={() => open(line)}>
          {line}
        </span>
        <code>
          {tokens.map(({ text, kind }) => (kind ? <span class={kind}>{text}</span> : text))}
        </code>
      </div>
    ),
    [tokens],
  );
}

function quoted(tokens: readonly Token[]): string {
  const whole = tokens.map(({ text }) => text).join('');
  return whole.trim().slice(0, LONGEST_QUOTE);
}
