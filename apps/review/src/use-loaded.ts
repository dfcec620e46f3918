import { useEffect, useState } from 'preact/hooks';

export interface Loaded<Value> {
  readonly value?: Value;
  readonly fault?: string;
}

const RETRY_MILLISECONDS = 2000;

/** Loads again whenever `key` changes, and never gives what was loaded for another key. */
export function useLoaded<Value>(key: string, load: () => Promise<Value>): Loaded<Value> {
  const [loaded, setLoaded] = useState<Loaded<Value> & { key?: string }>({});
  useEffect(() => {
    let isWanted = true;
    const attempt = (): void => {
      if (!isWanted) return;
      load().then(
        (value) => isWanted && setLoaded({ key, value }),
        (error: Error) => {
          if (isWanted) setLoaded({ key, fault: error.message });
          setTimeout(attempt, RETRY_MILLISECONDS);
        },
      );
    };
    attempt();
    return (): void => void (isWanted = false);
  }, [key]);
  return loaded.key === key ? loaded : {};
}
