// Conditions for `runIf`. A test that cannot run on this system is skipped aloud, with the reason.

export const IS_WINDOWS = process.platform === 'win32';

export function needs(system, isMet) {
  return (tests, reason) => {
    if (!isMet) process.stderr.write(`Skipped, for want of ${system}: ${tests}, as ${reason}.\n`);
    return isMet;
  };
}

export const needsPosix = needs('POSIX', !IS_WINDOWS);
export const needsLinux = needs('Linux', process.platform === 'linux');
export const needsWindows = needs('Windows', IS_WINDOWS);

export const needsSignals = (tests) => needsPosix(tests, 'a test can send Ctrl-C only as a signal');
