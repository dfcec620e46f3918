// Shows the checks' evidence, or one of the student's files.
import {
  Evidence,
  type PartView,
  type Place,
  type StudentView,
  type WholeRun,
  type WorkFile,
} from '@parlor/grader/page';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Source } from './source.js';
import type { OfStudent, Wanted } from './student.js';

interface Props extends OfStudent {
  readonly view: StudentView;
  /** With none, it shows the checks. */
  readonly place: Place | undefined;
  /** The one that it is shown for. */
  readonly part: PartView | undefined;
  readonly show: (wanted: Wanted) => void;
}

export function Viewer(props: Props): VNode {
  const { view, place, part, show } = props;
  const file = view.files.find(({ path }) => path === place?.file);
  return (
    <>
      <div class="bar">
        <button class="plain" aria-pressed={!file} onClick={() => show('checks')}>
          Checks
        </button>
        <select
          aria-label="File"
          value={file?.path ?? ''}
          onChange={({ currentTarget }) => show({ file: currentTarget.value })}
        >
          <option value="">
            {view.files.length > 0 ? `Their files (${view.files.length})` : 'No files are kept'}
          </option>
          {view.files.map(({ path }) => (
            <option key={path} value={path}>
              {path}
            </option>
          ))}
        </select>
      </div>
      {part && (
        <p class="asks">
          <b>{part.name}</b>: {part.asks}{' '}
          <span class="faint">
            {file
              ? 'In its box, ↓ shows the next place and Page Down scrolls.'
              : 'No likely place was found.'}
          </span>
        </p>
      )}
      {file ? <File {...props} key={file.path} file={file} /> : <Checks {...props} />}
    </>
  );
}

function File({ marking, mark, place, file: { path, kind } }: Props & { file: WorkFile }): VNode {
  const address = marking.server.addressOf(mark.stem, path);
  if (kind === 'text')
    return <Source marking={marking} mark={mark} file={path} line={place?.line} />;
  if (kind === 'pdf')
    return <iframe class="shown" title={path} src={`${address}#navpanes=0&view=FitH`} />;
  return (
    <div class="shown padded" tabIndex={0}>
      {kind === 'image' ? (
        <img src={address} alt={path} />
      ) : (
        <p>
          This file cannot be shown here. <a href={address}>Download it</a>.
        </p>
      )}
    </div>
  );
}

function Checks({ marking, mark, view }: Props): VNode {
  const runsFor = (ids: readonly string[]): VNode[] =>
    view.runs
      .filter(({ checks }) => checks.some((id) => ids.includes(id)))
      .map((run) => <Run run={run} title="The whole run" />);
  return (
    <div class="shown padded" tabIndex={0}>
      <Evidence mark={{ ...mark, ...view }} sheet={marking.view.sheet} under={runsFor} />
      {view.runs.map((run) => run.checks.length === 0 && <Run run={run} title="One whole run" />)}
      {view.files.length === 0 && (
        <p class="faint">If their files are missing, give their download to parlor grade again.</p>
      )}
    </div>
  );
}

/** A run may be megabytes long, so it is laid out only when it is asked for. */
function Run({ run, title }: { run: WholeRun; title: string }): VNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button class="link" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        {title}, with what was typed in « »
      </button>
      {isOpen && <pre>{run.text}</pre>}
    </>
  );
}
