import type { CircleList } from '../circle-list.js';

/** Makes an empty list of the kind under test. */
export type CreateList = <T>(capacity: number) => CircleList<T>;

/** One promise of the contract. `run` throws if the list breaks it. */
export interface Check {
  readonly name: string;
  readonly run: (create: CreateList) => void;
}
