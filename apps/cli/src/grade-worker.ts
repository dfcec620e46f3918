import { serveJob } from '@parlor/grader/worker';
import * as listed from './games.js';
import { assignmentsOf, loaderOf } from './grading/listing.js';

serveJob(loaderOf(assignmentsOf(Object.values(listed))));
