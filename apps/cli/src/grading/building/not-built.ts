import { listWords, quote } from '@parlor/input';
import { TOOLS, type ToolId } from './toolbox.js';

/** Why there is no program to check. Only `fail` blames the student. */
export class NotBuilt extends Error {
  constructor(
    readonly result: 'fail' | 'cannot-tell',
    reason: string,
    readonly evidence: string = '',
  ) {
    super(reason);
  }
}

const NO_FAULT = 'That is no fault of the program.';

export function missingTool(id: ToolId): NotBuilt {
  const { title, names } = TOOLS[id];
  const reason = `The grader’s computer has no ${title} (${listWords(names)}). ${NO_FAULT}`;
  return new NotBuilt('cannot-tell', reason);
}

export function brokenTool(id: ToolId, evidence: string): NotBuilt {
  const reason = `The ${TOOLS[id].title} on the grader’s computer does not work. ${NO_FAULT}`;
  return new NotBuilt('cannot-tell', reason, evidence);
}

export function missingCommand(name: string, evidence: string = ''): NotBuilt {
  const reason = `The grader’s computer cannot find ${quote(name)}. ${NO_FAULT}`;
  return new NotBuilt('cannot-tell', reason, evidence);
}

/** How a POSIX shell and Windows' cmd say that they have no such program. */
export function isNotFound(exitCode: number | undefined): boolean {
  return exitCode === 127 || exitCode === 9009;
}

export function needsAnother(compiler: string, evidence: string): NotBuilt {
  const reason = `It seems to be written for ${compiler}, which grading does not use.`;
  return new NotBuilt('cannot-tell', reason, evidence);
}

export function needsPackages(evidence: string): NotBuilt {
  const reason =
    'It must download packages, and grading downloads nothing. See "Projects that need packages" in Parlor’s docs/grading.md.';
  return new NotBuilt('cannot-tell', reason, evidence);
}
