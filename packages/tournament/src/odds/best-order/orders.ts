import type { Dice } from '@parlor/dice';
import { remember } from '../../remember.js';

/** An order of one team. Fighters who fight alike have the same number, so Medusa, Vampire, Medusa is [0, 1, 0]. */
export type Order = readonly number[];

/** The order that a lineup is in. Members are alike if they are the same value. */
export function orderOf(lineup: readonly unknown[]): Order {
  const numbers = new Map<unknown, number>();
  return lineup.map((member) => remember(numbers, member, () => numbers.size));
}

/** Where each fighter of `order` stood in the `given` one. Those who are alike do not pass each other. */
export function placesIn(given: Order, order: Order): number[] {
  const waiting: number[][] = [];
  for (let place = given.length - 1; place >= 0; place--)
    (waiting[given[place]!] ??= []).push(place);
  return order.map((kind) => waiting[kind]!.pop()!);
}

/** How many distinct orders there are: n! divided by k! for each k who are alike. It may be Infinity. */
export function countOrders(order: Order): number {
  const soFar: number[] = [];
  return order.reduce(
    (count, kind, at) => (count * (at + 1)) / (soFar[kind] = (soFar[kind] ?? 0) + 1),
    1,
  );
}

/** Every distinct order, as a dictionary would list them. Neighbours start alike, and so share fights. */
export function* everyOrder(given: Order): Generator<Order, void, void> {
  for (let order = given.toSorted((a, b) => a - b); ;) {
    yield order;
    const rise = order.findLastIndex((kind, at) => kind < (order[at + 1] ?? -1));
    if (rise === -1) return;
    const next = order.findLastIndex((kind) => kind > order[rise]!);
    const swapped = order.with(rise, order[next]!).with(next, order[rise]!);
    order = [...swapped.slice(0, rise + 1), ...swapped.slice(rise + 1).reverse()];
  }
}

/** A small change: two fighters swap, or one moves to another place. */
export function nearTo(order: Order, dice: Dice): Order {
  const [from, to] = [dice.roll(order.length) - 1, dice.roll(order.length) - 1];
  return dice.roll(2) === 1
    ? order.with(from, order[to]!).with(to, order[from]!)
    : order.toSpliced(from, 1).toSpliced(to, 0, order[from]!);
}

/** The orders without repeats, in the order first met. */
export function distinct(orders: readonly Order[]): Order[] {
  return [...new Map(orders.map((order) => [order.join(), order])).values()];
}
