// The files that docs/contributing.md shows are taken from the page, and held to what it says of them.
import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { classifierChecks } from '@sr/classifiers/conformance';
import { solverChecks } from '@sr/pursuit/conformance';
import { expect, it } from 'vitest';
import { srPath } from '../../apps/cli/test/run-sr.ts';
import { root } from '../../scripts/packages/workspace.ts';
import { scratchFolder } from '../../testing/data.ts';
import { saveDigits } from '../../testing/digits.ts';

const page = readFileSync(join(root, 'docs/contributing.md'), 'utf8');
/** The blocks that start with their file's name in a comment. */
const files = Object.fromEntries(
  [...page.matchAll(/^```\w.*\n(?:\/\/|#) (\S+)\n([^]*?)^```$/gm)].map(([, path, text]) => [
    path,
    text,
  ]),
);

/** Imports a file of the page as though it lay at its path. */
function load(path) {
  const copy = join(root, 'docs/generated/contributing', basename(path));
  mkdirSync(dirname(copy), { recursive: true });
  const place = (_, relative) => `from ${JSON.stringify(join(root, dirname(path), relative))}`;
  writeFileSync(copy, files[path].replace(/from '(\.[^']*)'/g, place));
  return import(copy);
}

it('the solver and the classifier pass the shared checks', async () => {
  const { htpSolver } = await load('packages/pursuit/src/greedy/htp.ts');
  const { localMean } = await load('packages/classifiers/src/methods/local-mean.ts');
  for (const { name, run } of [...solverChecks(htpSolver), ...classifierChecks(localMean())])
    expect(run, name).not.toThrow();
});

it('the plugin serves sr evaluate and sr run, with nothing installed beside it', async () => {
  const cwd = scratchFolder();
  await saveDigits(join(cwd, 'photos'), { 3: 'three', 5: 'five', 8: 'eight' }, 15);
  for (const name of ['local-mean.mjs', 'compare.yaml'])
    writeFileSync(join(cwd, name), files[name]);

  const [evaluation, { cells }] = page.match(/^sr (evaluate|run) .*/gm).map((line) => {
    const args = [srPath, ...line.split(' ').slice(1), '--json'];
    const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd, encoding: 'utf8' });
    expect(status, stderr).toBe(0);
    return JSON.parse(stdout);
  });

  expect(evaluation.trials[0].stages).toMatchObject([
    { name: 'local-mean', options: { neighbours: 2 } },
  ]);
  expect(evaluation.accuracy).toBeGreaterThan(0.6);
  expect(cells.map(({ coordinates }) => coordinates.k)).toEqual([undefined, 1, 2, 5]);
  expect(cells[2].accuracy).toBe(evaluation.accuracy);
});
