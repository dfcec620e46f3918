/** One link of a ring. A new node is a ring by itself, so `next` is never missing. */
export class RingNode<T> {
  next: RingNode<T> = this;

  constructor(readonly item: T) {}
}
