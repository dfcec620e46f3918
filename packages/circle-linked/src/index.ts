export { CircleList } from './circle-list.js';
