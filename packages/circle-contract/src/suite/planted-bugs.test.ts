import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CircleListError } from '../circle-list-error.js';
import { CHECKS } from './describe-circle-list.js';
import { QueueModel } from './queue-model.js';

// Shrinking a failure that is expected would only take time.
fc.configureGlobal({ ...fc.readConfigureGlobal(), endOnFailure: true });

function runSuite(List) {
  for (const { run } of CHECKS) run((capacity) => new List(capacity));
}

class SeatsNewcomersLast extends QueueModel {
  override add(item) {
    super.add(item);
    this.advance();
  }
}

class SkipsATurnAfterRemoval extends QueueModel {
  override removeFirst(matches) {
    const removed = super.removeFirst(matches);
    if (removed !== undefined && this.size > 0) this.advance();
    return removed;
  }
}

class RemovesEveryNamesake extends QueueModel {
  override removeFirst(matches) {
    const removed = super.removeFirst(matches);
    while (super.removeFirst(matches) !== undefined);
    return removed;
  }
}

class RemovesTheLatestNamesake extends QueueModel {
  override removeFirst(matches) {
    const latest = [...this].findLast(matches);
    return super.removeFirst((item) => item === latest);
  }
}

class IgnoresAnAddWhenFull extends QueueModel {
  override add(item) {
    if (this.size < this.capacity) super.add(item);
  }
}

class HasOnlyNineteenSeats extends QueueModel {
  override add(item) {
    if (this.size === 19) throw new CircleListError('FULL');
    super.add(item);
  }
}

class SticksWhenTwentyAreSeated extends QueueModel {
  override advance() {
    return this.size === 20 ? [...this][0] : super.advance();
  }
}

class KeepsItsOnlyPlayer extends QueueModel {
  override removeFirst(matches) {
    return this.size === 1 ? [...this].find(matches) : super.removeFirst(matches);
  }
}

class AdvancesWhenEmpty extends QueueModel {
  override advance() {
    return this.size === 0 ? undefined : super.advance();
  }
}

class NeverClears extends QueueModel {
  override clear() {}
}

class IteratesForEver extends QueueModel {
  override *[Symbol.iterator]() {
    while (this.size > 0) yield* super[Symbol.iterator]();
  }
}

test('the suite passes a list with no bug', () => {
  expect(() => runSuite(QueueModel)).not.toThrow();
});

test.each(
  [
    SeatsNewcomersLast,
    SkipsATurnAfterRemoval,
    RemovesEveryNamesake,
    RemovesTheLatestNamesake,
    IgnoresAnAddWhenFull,
    HasOnlyNineteenSeats,
    SticksWhenTwentyAreSeated,
    KeepsItsOnlyPlayer,
    AdvancesWhenEmpty,
    NeverClears,
    IteratesForEver,
  ].map((List) => [List.name, List]),
)('the suite fails a list that %s', (_name, List) => {
  expect(() => runSuite(List)).toThrow(/expected|Property failed|does not stop/);
});
