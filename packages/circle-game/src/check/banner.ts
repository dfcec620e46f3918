/** All that a program prints for a bare QUIT. Its prompt is in there, at the start of a line. */
export class Banner {
  readonly #lines: readonly string[];

  constructor(text: string) {
    this.#lines = [...new Set(text.split(/[\r\n]/))];
  }

  /** `text` without the prompts that it starts with: one for each command that printed nothing. */
  afterPrompts(text: string): string {
    const known = this.#lines.reduce((most, line) => Math.max(most, sharedStart(line, text)), 0);
    return known === 0 ? text : this.afterPrompts(text.slice(known));
  }
}

function sharedStart(first: string, second: string): number {
  let length = 0;
  while (length < first.length && first[length] === second[length]) length++;
  return length;
}
