/** Someone at the table. Two players may have the same name. */
export class Player {
  constructor(readonly name: string) {}

  toString(): string {
    return this.name;
  }
}
