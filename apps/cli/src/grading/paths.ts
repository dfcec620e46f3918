import { isAbsolute, relative, sep } from 'node:path';

/** Whether `path` is `folder` or lies below it. Links are not looked into. */
export function isWithin(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== '..' && !isAbsolute(way);
}
