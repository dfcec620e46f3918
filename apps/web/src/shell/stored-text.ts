type Area = 'localStorage' | 'sessionStorage';

/** One entry in the browser's storage, which can be full or switched off. */
export class StoredText {
  constructor(
    readonly area: Area,
    readonly key: string,
  ) {}

  read(): string | undefined {
    try {
      return window[this.area].getItem(this.key) ?? undefined;
    } catch {
      return undefined;
    }
  }

  /** Gives whether it worked. */
  write(text: string): boolean {
    try {
      window[this.area].setItem(this.key, text);
      return true;
    } catch {
      return false;
    }
  }

  onChangeElsewhere(listener: () => void): void {
    addEventListener('storage', ({ key }) => key === this.key && listener());
  }
}
