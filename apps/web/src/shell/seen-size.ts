import { useEffect, useState } from 'preact/hooks';

interface Size {
  readonly width: number;
  readonly height: number;
}

/** The part of the window that no keyboard covers, which CSS has no unit for. Zooming in does not change it. */
export function useSeenSize(): Size {
  const [size, setSize] = useState(measure);
  useEffect(() => {
    const update = (): void => setSize(measure());
    visualViewport?.addEventListener('resize', update);
    return (): void => visualViewport?.removeEventListener('resize', update);
  }, []);
  return size;
}

function measure(): Size {
  const { height = innerHeight, scale = 1 } = visualViewport ?? {};
  return { width: innerWidth, height: Math.round(height * scale) };
}
