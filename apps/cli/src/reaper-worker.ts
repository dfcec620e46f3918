import { reap } from './grading/working/reaper.js';

const [, , folder] = process.argv;
if (folder) void reap(folder);
