import type { Obstacle } from '@parlor/checks';
import { quote } from '@parlor/input';

/** Why there is no program to check. What that costs the student is for `judgeObstacle` to say. */
export class NotBuilt extends Error {
  constructor(
    readonly obstacle: Obstacle,
    reason: string,
    readonly evidence: string = '',
  ) {
    super(reason);
  }
}

/** `lack` ends the sentence "The computer that checked it …". */
export function computerLacks(lack: string, evidence?: string): NotBuilt {
  const reason = `The computer that checked it ${lack}. That is no fault of the program.`;
  return new NotBuilt('missing tool', reason, evidence);
}

export function missingCommand(name: string): NotBuilt {
  return computerLacks(`cannot find ${quote(name)}`);
}

/** How a POSIX shell and Windows' cmd say that they have no such program. */
export function isNotFound(exitCode: number | undefined): boolean {
  return exitCode === 127 || exitCode === 9009;
}

export function needsAnother(compiler: string, evidence: string): NotBuilt {
  const reason = `It seems to be written for ${compiler}, which grading does not use.`;
  return new NotBuilt('missing tool', reason, evidence);
}

export function needsPackages(evidence: string): NotBuilt {
  const reason =
    'It must download packages, and grading downloads nothing. See "Projects that need packages" in Parlor’s docs/running-a-class.md.';
  return new NotBuilt('missing tool', reason, evidence);
}
