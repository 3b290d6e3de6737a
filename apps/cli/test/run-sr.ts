import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { expect } from 'vitest';

export const srPath = fileURLToPath(new URL('../dist/sr.js', import.meta.url));

/** Runs the built command in a new process. */
export function sr(...args) {
  return spawnSync(process.execPath, [srPath, ...args], { encoding: 'utf8', maxBuffer: 2 ** 28 });
}

/** Runs a command that must succeed, and returns what it prints under `--json`. */
export function srJson(...args) {
  const { status, stdout, stderr } = sr(...args, '--json');
  if (status !== 0) throw new Error(`sr ${args.join(' ')} ended with ${status}: ${stderr}`);
  return JSON.parse(stdout);
}

/** Runs a command that must exit with code 2, print `message` and no stack, and give no result. */
export function expectRefusal(message, ...args) {
  const { status, stdout, stderr } = sr(...args);
  expect(stderr).toMatch(message);
  expect(stderr).not.toMatch(/^\s+at /m);
  expect([status, stdout]).toEqual([2, '']);
}
