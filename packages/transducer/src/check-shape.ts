import { escapeUnsafe, Refusal } from '@parlor/input';
import * as v from 'valibot';

const MAX_MESSAGE_LENGTH = 200;

/** Checks JSON against a schema, or throws a `Refusal` that names the place, starting at `root`. */
export function checkShape<Value>(
  schema: v.GenericSchema<unknown, Value>,
  json: unknown,
  root: string,
): Value {
  const result = v.safeParse(schema, json, { abortEarly: true });
  if (result.success) return result.output;

  const [issue] = result.issues;
  const place = [root, v.getDotPath(issue) ?? []].flat().join('.');
  let problem = `should be ${issue.expected ?? 'something else'}, not ${issue.received}`;
  if (issue.received === 'undefined') problem = 'is missing';
  else if (issue.expected === 'never') problem = 'is not known';
  throw new Refusal(escapeUnsafe(`${place} ${problem}.`.slice(0, MAX_MESSAGE_LENGTH)));
}
