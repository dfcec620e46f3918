import { isFlawless, notChecked, type Findings } from '../assignment.js';
import type { Unpacked } from '../submissions/unpack.js';
import { isDocument } from '../support/paths.js';

/** A fault that shows without all the code that was handed in proves nothing. */
export function inDoubtIfPartial(findings: Findings, { copy }: Unpacked): Findings {
  const [build, ...others] = findings.checks;
  const refused = copy.unused.filter(({ kind }) => kind === 'refused');
  const missing = refused.find(({ path }) => others.length === 0 || !isDocument(path));
  const misnamed = others.length === 0 && copy.guessedNames.find((name) => !isDocument(name));
  if ((!missing && !misnamed) || !build || isFlawless(findings)) return findings;
  const without =
    copy.files.length > 0 ? ` Without it: ${build.reason || 'It does not pass every check.'}` : '';
  const reason = missing
    ? `${missing.path.split('/').at(-1)} was not used. ${missing.reason}${without}`
    : `Its zip does not say which country’s letters its names are in, so ${misnamed} may be misnamed. ${build.reason}`;
  const { checks } = notChecked('unreadable hand-in', reason, build.evidence);
  return { ...findings, checks: [...checks, ...others] };
}
