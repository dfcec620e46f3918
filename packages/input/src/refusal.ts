/**
 * Thrown for a value that is not allowed. The message is for the person who gave the value.
 *
 * @example throw new Refusal('A team must be A or B, not "C".');
 */
export class Refusal extends Error {
  override readonly name: string = 'Refusal';
}

/** The message of the refusal that `read` throws, if it throws one. */
export function refusalOf(read: () => unknown): string | undefined {
  try {
    read();
    return undefined;
  } catch (error) {
    if (error instanceof Refusal) return error.message;
    throw error;
  }
}

/** Whether `read` takes `text` without a `Refusal`. */
export function accepts(read: (text: string) => unknown, text: string): boolean {
  return refusalOf(() => read(text)) === undefined;
}

/** Runs `read`, and throws the error that `instead` makes of any refusal's message. */
export function readOrThrow<Value>(read: () => Value, instead: (message: string) => Error): Value {
  try {
    return read();
  } catch (error) {
    throw error instanceof Refusal ? instead(error.message) : error;
  }
}

/** Runs `read`, and says in its refusal where the value was: "Player 2: ...". */
export function readAt<Value>(place: string, read: () => Value): Value {
  return readOrThrow(read, (message) => new Refusal(`${place}: ${message}`));
}
