import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';

interface Props {
  /** What may be dropped. */
  readonly takes: string;
  readonly onFile: (file: File) => Promise<void>;
}

/** Lets a file be dropped anywhere on the page. */
export function DropZone({ takes, onFile }: Props): JSX.Element | null {
  const [isOver, setIsOver] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const onFileDrag = (type: 'dragover' | 'dragleave' | 'drop'): void =>
      addEventListener(
        type,
        (event) => {
          if (!event.dataTransfer?.types.includes('Files')) return;
          event.preventDefault();
          setIsOver(type === 'dragover');
          const file = event.dataTransfer.files[0];
          if (type === 'drop' && file) void onFile(file);
        },
        listening,
      );
    (['dragover', 'dragleave', 'drop'] as const).forEach(onFileDrag);
    return (): void => listening.abort();
  }, [onFile]);

  return isOver ? <div class="drop-zone">Drop {takes}</div> : null;
}
