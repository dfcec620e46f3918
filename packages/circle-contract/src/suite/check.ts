import type { CircleList } from '../circle-list.js';

/** Makes an empty list of the kind under test. */
export type CreateList = <T>(capacity: number) => CircleList<T>;

/** One promise of the contract. `run` throws if the list breaks it. */
export interface Check {
  readonly name: string;
  readonly run: (create: CreateList) => void;
}

/** The list's items in turn order. A ring that goes round for ever fails instead of hanging. */
export function turnOrder<T>(list: CircleList<T>): T[] {
  const items: T[] = [];
  for (const item of list) {
    if (items.push(item) > list.capacity) throw new Error('Iteration does not stop after one lap.');
  }
  return items;
}

/** What a call returned, or the code of the error that it threw. */
export function outcomeOf(call: () => unknown): { returned: unknown } | { threw: unknown } {
  try {
    return { returned: call() };
  } catch (error) {
    if (error instanceof Object && 'code' in error) return { threw: error.code };
    throw new Error(`The list threw an error that has no "code": ${String(error)}`, {
      cause: error,
    });
  }
}
