// Digests of everything outside an experiment file that its results depend on.
import { createHash, type Hash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, resolve } from 'node:path';
import type { Dataset } from '@sr/datasets';

function addData(hash: Hash, data: Dataset): Hash {
  const { samples, labels, shape, seriesChannels, names, groups, test } = data;
  hash.update(
    JSON.stringify([samples.rows, samples.columns, labels, shape, seriesChannels, names, groups]),
  );
  // One call takes less than 2 GiB.
  for (let first = 0; first < samples.data.length; first += 2 ** 24)
    hash.update(samples.data.subarray(first, first + 2 ** 24));
  return test ? addData(hash, test) : hash;
}

/** Of the values as they were read, so that moving or touching a file changes nothing. */
export function dataFingerprint(data: Dataset): string {
  return addData(createHash('sha256'), data).digest('hex');
}

/** The bundler names each part of `sr` by a digest of its code. */
export function programFingerprint(): string {
  return readdirSync(import.meta.dirname)
    .sort()
    .join();
}

function resolvePackage(from: string, name: string): string[] {
  return [name, `${name}/package.json`].flatMap((specifier) => {
    try {
      return [createRequire(from).resolve(specifier)];
    } catch {
      return [];
    }
  });
}

/** A module, the files that it names by a relative path, and the entry point and manifest of each package that it imports. */
function filesBehind(path: string, found: Set<string>): void {
  if (found.has(path) || !statSync(path, { throwIfNoEntry: false })?.isFile()) return;
  found.add(path);
  if (!/\.[cm]?[jt]s$/.test(path)) return;
  const source = readFileSync(path, 'utf8');
  for (const [, relative] of source.matchAll(/['"`](\.\.?\/[^'"`\n]+)['"`]/g)) {
    for (const ending of ['', '.js', '.json', '/index.js']) {
      if (ending === '' || !/\.\w+$/.test(relative))
        filesBehind(resolve(dirname(path), relative + ending), found);
    }
  }
  for (const [, name] of source.matchAll(
    /\b(?:from|import|require)\s*\(?\s*['"]([^.'"][^'"\n]*)['"]/g,
  )) {
    for (const file of resolvePackage(path, name))
      if (statSync(file, { throwIfNoEntry: false })) found.add(file);
  }
}

export function pluginFingerprint(paths: readonly string[]): string {
  const files = new Set<string>();
  for (const path of paths) filesBehind(resolve(path), files);
  return [...files]
    .reduce((hash, file) => hash.update(readFileSync(file)), createHash('sha256'))
    .digest('hex');
}
