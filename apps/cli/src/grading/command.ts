import { readWholeNumber, Refusal } from '@parlor/input';
import { Command, Option } from 'commander';
import { readFlag } from '../console/commands/flags.js';
import { outliveReader, withExample } from '../console/commands/run-program.js';
import { withOutput } from '../console/console.js';
import type { AssignmentListing } from './listing.js';
import { exitOnSignals, withCheckFlags } from './check-command.js';
import type { GradeFlags } from './flags.js';

const MOST_JOBS = 256;
const FOR_GRADING = ['one', 'out', 'roster', 'json'];

/** `parlor grade`. `workerHome` is a module that has the workers beside it. */
export function gradeCommand(
  assignments: readonly AssignmentListing[],
  workerHome: string,
): Command {
  const grade = new Command('grade')
    .description('Builds, checks and marks a class’s programs.')
    .action(() => grade.help({ error: true }));
  for (const assignment of assignments) grade.addCommand(commandFor(assignment, workerHome));
  return withExample(grade, 'tournament submissions.zip --out marks');
}

function commandFor(assignment: AssignmentListing, workerHome: string): Command {
  const command: Command = new Command(assignment.id)
    .description(`Grades the ${assignment.id} assignment.`)
    .argument('[class]', 'a download from Canvas or Moodle, or a folder for each student')
    .option('--out <dir>', 'where grades.csv, feedback/ and report.html go')
    .option('--one <submission>', 'grade one student’s folder or zip, and exit as a check does')
    .addOption(
      new Option('--gradescope <zip>', 'write an autograder to upload').conflicts(FOR_GRADING),
    )
    .addOption(new Option('--gradescope-results <file>').hideHelp())
    .option('--rubric <file>', 'the points of each check and of each part marked by hand, in TOML')
    .addOption(new Option('--print-rubric', 'print the rubric, to edit').conflicts(FOR_GRADING))
    .option('--roster <file>', 'a gradebook from Canvas or worksheet from Moodle, to fill in')
    .option('--column <title>', 'the column of the roster that takes the marks')
    .option('--build <command>', 'builds each copy, in a shell', commandReader('--build'))
    .option('--run <command>', 'starts each program, in a shell', commandReader('--run'))
    .option('--jobs <n>', 'students at once (default: one for each core)', (text) =>
      readFlag('--jobs', text, () => readWholeNumber(text, 'It', 1, MOST_JOBS)),
    )
    .option(
      '--no-sandbox',
      'run students’ code unconfined: it can reach the network and your files',
    )
    .action(async (download: string | undefined, flags: GradeFlags) => {
      const mistake = mistakeIn(download, flags);
      if (mistake) command.error(`error: ${mistake}`);
      exitOnSignals();
      outliveReader();
      const { runGrade } = await import('./grade.js');
      await withOutput((output) =>
        runGrade({ listing: assignment, home: workerHome, download, flags }, output),
      );
    });
  return withExample(withCheckFlags(command, assignment), 'submissions.zip --out marks');
}

function mistakeIn(download: string | undefined, flags: GradeFlags): string | undefined {
  const { one, gradescope, printRubric, out, roster, column } = flags;
  if ([download, one, gradescope, printRubric].filter((it) => it !== undefined).length !== 1)
    return 'give one of a class, --one <submission>, --gradescope <zip> and --print-rubric.';
  if ([download, one, gradescope, out].includes('')) return 'a path is empty.';
  if (out === undefined && (download ?? roster) !== undefined)
    return 'say where the marks go, with --out <dir>.';
  return column !== undefined && roster === undefined
    ? '--column needs --roster <file>.'
    : undefined;
}

function commandReader(flag: string): (text: string) => string | undefined {
  return (text) =>
    readFlag(flag, text, () => {
      if (text.trim() === '') throw new Refusal('The command is empty.');
      return text;
    });
}
