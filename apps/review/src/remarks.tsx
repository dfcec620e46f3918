// A grader's words on a line of source.
import type { Remark } from '@parlor/grader/page';
import type { VNode } from 'preact';
import { WordsBox } from './boxes.js';
import { earlierWords } from './earlier-words.js';
import type { OfStudent, Wanted } from './student.js';

interface BoxProps extends OfStudent {
  readonly on: Omit<Remark, 'text'>;
  readonly label: string;
  readonly takesFocus?: boolean;
  readonly onFocus?: () => void;
}

export function RemarkBox({ on: { handIn, file, line, code }, ...props }: BoxProps): VNode {
  const all = (): Remark[] => props.marking.view.sheet.marks.flatMap(({ remarks }) => remarks);
  return (
    <WordsBox
      {...props}
      field={{ kind: 'remark', handIn, file, line, code }}
      earlier={() => earlierWords(all().map(({ text }) => text))}
    />
  );
}

/** One on an earlier hand-in has no line to stand under any more, so it is edited here. */
export function RemarkList(props: OfStudent & { show: (wanted: Wanted) => void }): VNode {
  const { marking, mark, show } = props;
  const rows = mark.remarks.map((remark) => {
    const where = `${remark.file}:${remark.line}`;
    return remark.handIn === mark.handIn ? (
      <button type="button" key={where} class="remark" onClick={() => show(remark)}>
        <span class="faint">{where}</span> {remark.text}
      </button>
    ) : (
      <RemarkBox
        key={remark.handIn + where}
        marking={marking}
        mark={mark}
        on={remark}
        label={`${where}, of an earlier hand-in`}
      />
    );
  });
  return (
    <>
      {rows.length > 0 && <h3>Remarks</h3>}
      {rows}
    </>
  );
}
