// Every npm script starts here. It has only syntax that Node 12 knows, so that an old Node gets this
// message and not a SyntaxError.
const [major, minor] = process.versions.node.split('.').map(Number);

if (major > 20 || (major === 20 && minor >= 19)) {
  import('./run.js');
} else {
  process.stderr.write(
    `Error: Parlor needs Node 20.19 or later, and this is ${process.version}. Get one from https://nodejs.org.\n`,
  );
  process.exitCode = 1;
}
