import { describeCircleList } from '@parlor/circle-contract/suite';
import { CircleList } from './index.js';

describeCircleList('The linked list', (capacity) => new CircleList(capacity));
