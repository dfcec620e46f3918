import { FileError, Refusal } from '@parlor/delimited';

/** Runs `read`, and turns its `Refusal` into the fault of one line of a file. */
export function atLine<Value>(line: number, read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    throw error instanceof Refusal ? FileError.of(error.message, line) : error;
  }
}
