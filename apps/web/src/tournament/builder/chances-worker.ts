import { chancesOf, type Slot } from './chances.js';

addEventListener('message', ({ data }: MessageEvent<Slot[]>) => postMessage(chancesOf(data)));
