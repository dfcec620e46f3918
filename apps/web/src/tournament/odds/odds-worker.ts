import { JOBS } from './jobs.js';

addEventListener('message', ({ data }: MessageEvent<{ job: keyof typeof JOBS; input: never }>) => {
  const answer = JOBS[data.job](data.input, (percent) => postMessage({ percent }));
  postMessage({ answer });
});
