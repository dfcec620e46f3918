import * as tsNode from 'ts-node/esm';

// Node 22 deprecates a call that ts-node makes. Hooks have their own thread, so ours still warn.
process.noDeprecation = true;

export const resolve = tsNode.resolve;

/** ts-node's own errors lose their text on the way out of Node's loader thread; plain ones keep it. */
export async function load(url, context, next) {
  try {
    return await tsNode.load(url, context, next);
  } catch (error) {
    throw error?.diagnosticText ? new Error(error.diagnosticText) : error;
  }
}
