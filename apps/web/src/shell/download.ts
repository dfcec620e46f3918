import type { TextFile } from './shelf/shelf.js';

export function download({ name, text, companion }: TextFile): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }));
  link.download = name;
  link.click();
  // Some browsers fetch the address only after the click has been handled.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  if (companion) download(companion);
}
