import { describeCircleList } from '@parlor/circle-contract/suite';
import { CircleList } from './index.js';

describeCircleList('The array list', (capacity) => new CircleList(capacity));
