import * as listed from './games.js';
import { assignmentsOf } from './grading/assignment.js';
import { examine } from './grading/working/examine.js';
import { serveJob } from './grading/working/worker.js';

serveJob(async (job) => {
  const assignment = assignmentsOf(Object.values(listed)).find(({ id }) => id === job.assignment);
  if (!assignment) throw new Error(`There is no assignment ${job.assignment}.`);
  return examine(job, await assignment.examiner(job.flags));
});
