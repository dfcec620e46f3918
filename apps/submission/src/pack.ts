import { zipSync } from 'fflate';
import { format, getFileInfo, resolveConfig } from 'prettier';
import { noticesOf } from '../../cli/build/variants.js';
import { contentsOf } from './contents.js';
import { reflectionPdf } from './reflection/reflection-pdf.js';
import { ROOT, variantNamed } from './repository.js';

/** A variant as a zip. Its files are at the top, where a grader's `make` looks for them. */
export async function pack(name: string): Promise<Uint8Array> {
  const files: Record<string, Uint8Array> = {};
  for (const [path, content] of contentsOf(name))
    files[path] = typeof content === 'string' ? Buffer.from(await tidied(content, path)) : content;
  const [path, notices] = await noticesOf(name);
  files[path] = Buffer.from(notices);
  if (variantNamed(name).hasReflection) files['reflection.pdf'] = await reflectionPdf();
  return zipSync(files);
}

async function tidied(text: string, filepath: string): Promise<string> {
  if (!(await getFileInfo(filepath)).inferredParser) return text;
  return format(text, { ...(await resolveConfig(`${ROOT}/${filepath}`)), filepath });
}
