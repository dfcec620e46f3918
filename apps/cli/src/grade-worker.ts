import { serveJob } from '@parlor/grader/worker';
import * as listed from './games.js';
import { assignmentsOf } from './grading/listing.js';

serveJob((id, flags) => {
  const listing = assignmentsOf(Object.values(listed)).find((it) => it.id === id);
  if (!listing) throw new Error(`There is no assignment ${id}.`);
  return listing.load(flags);
});
