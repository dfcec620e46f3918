import { reap } from '@parlor/grader/reaper';

const [, , folder] = process.argv;
if (folder) void reap(folder);
