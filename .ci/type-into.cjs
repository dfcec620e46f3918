// type-into.cjs FILE WORD...: runs the words in the system's shell, and pipes the file's text to it.
const { spawnSync } = require('node:child_process');
const { readFileSync } = require('node:fs');

const [file, ...words] = process.argv.slice(2);
const { error, status, stdout, stderr } = spawnSync(words.join(' '), {
  shell: true,
  input: readFileSync(file),
});
if (error) throw error;
process.stdout.write(`${stdout}${stderr}`);
process.exitCode = status ?? 1;
