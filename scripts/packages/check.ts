// Packs every package and uses it outside the checkout, as someone who installs it would.
import { execFile } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import ts from 'typescript';
import { examplesIn } from './examples.ts';
import {
  entryPoints,
  libraries,
  ownDependencies,
  type Package,
  readPackage,
  root,
} from './workspace.ts';

const scratch = mkdtempSync(join(tmpdir(), 'sr-packages-'));
const tool = (name: string): string => join(root, 'node_modules/.bin', name);

/** The user's own Node and npm, without the checkout's tools or the settings of the npm that runs this. */
const outside = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^(npm_|INIT_CWD)/.test(name)),
  ),
  PATH: process.env.PATH?.split(delimiter)
    .filter((folder) => !folder.startsWith(root))
    .join(delimiter),
};

async function run(
  cwd: string,
  command: string[],
  env: NodeJS.ProcessEnv = outside,
): Promise<string> {
  try {
    return (
      await promisify(execFile)(command[0], command.slice(1), { cwd, env, maxBuffer: 2 ** 26 })
    ).stdout;
  } catch (cause) {
    const { stdout, stderr } = cause as { stdout: string; stderr: string };
    throw new Error(`${command.join(' ')} failed in ${cwd}:\n${stdout}${stderr}`, { cause });
  }
}

const tarballOf = (name: string): string => join(scratch, `${name.replace('@sr/', '')}.tgz`);

async function pack({ name, folder }: Package): Promise<void> {
  await run(
    root,
    ['npm', 'run', '-s', 'pnpm', '--', '--dir', folder, 'pack', '--out', tarballOf(name)],
    process.env,
  );
  await run(root, [tool('publint'), 'run', tarballOf(name), '--strict'], process.env);
}

/** An empty project that installs `source`. `overrides` stand in for the registry, where the `@sr` packages would be. */
async function project(title: string, source: string, overrides: string[] = []): Promise<string> {
  const folder = mkdtempSync(join(scratch, `${title}-`));
  const manifest = {
    private: true,
    overrides: Object.fromEntries(overrides.map((name) => [name, `file:${tarballOf(name)}`])),
  };
  writeFileSync(join(folder, 'package.json'), JSON.stringify(manifest));
  await run(folder, ['npm', 'install', '--prefer-offline', '--no-audit', source]);
  return folder;
}

/** Without its optional peer dependencies, `loadBackbone` says what to install. */
async function checkMissingRuntime(directory: string): Promise<void> {
  const script = `require('@sr/classifiers/pretrained').loadBackbone().catch((error) => console.log(String(error)))`;
  const output = await run(directory, ['node', '-e', script]);
  if (!/^BackboneUnavailableError: .*npm install.*onnxruntime-node/.test(output))
    throw new Error(`loadBackbone without a runtime printed: ${output}`);
}

/** An install script can fail without a network. That of later `onnxruntime-node` releases downloads CUDA. */
function checkRuntimeInstallScripts(directory: string): void {
  const { packages } = JSON.parse(readFileSync(join(directory, 'package-lock.json'), 'utf8')) as {
    packages: Record<string, { hasInstallScript?: boolean }>;
  };
  if (packages['node_modules/onnxruntime-node'].hasInstallScript)
    throw new Error('The installed onnxruntime-node has an install script.');
}

async function checkLibrary(library: Package): Promise<void> {
  const { name } = library;
  await run(root, [tool('attw'), tarballOf(name)], process.env);
  const folder = await project('library', tarballOf(name), ownDependencies(library));
  for (const runtime of ['onnxruntime-node', 'onnxruntime-web']) {
    if (existsSync(join(folder, 'node_modules', runtime)))
      throw new Error(`Installing ${name} also installed ${runtime}.`);
  }
  if (name === '@sr/classifiers') await checkMissingRuntime(folder);
  const [example] = examplesIn(
    readFileSync(join(folder, 'node_modules', name, 'README.md'), 'utf8'),
  );
  const code =
    entryPoints([library])
      .map(({ specifier }) => `import '${specifier}';\n`)
      .join('') + example.code;
  for (const [file, module] of [
    ['example.mjs', ts.ModuleKind.ESNext],
    ['example.cjs', ts.ModuleKind.CommonJS],
  ] as const) {
    const { outputText } = ts.transpileModule(code, {
      compilerOptions: { module, target: ts.ScriptTarget.ES2022 },
    });
    // CommonJS has no `await` at the top level.
    writeFileSync(
      join(folder, file),
      module === ts.ModuleKind.CommonJS ? `(async () => {${outputText}})();` : outputText,
    );
    await run(folder, ['node', '--no-experimental-require-module', file]);
  }
  console.log(`${name}: installs alone, and its example runs from import and require`);
}

/**
 * Trains on stripes in one format and labels them in another, which takes the native decoder: first
 * with fixed filters, then with the real backbone.
 */
async function checkCommand(title: string, source: string): Promise<void> {
  const folder = await project(title, source);
  checkRuntimeInstallScripts(folder);
  const sr = (...args: string[]): Promise<string> =>
    run(folder, [join(folder, 'node_modules/.bin/sr'), ...args]);
  for (const label of ['across', 'down']) {
    mkdirSync(join(folder, 'stripes', label), { recursive: true });
    for (let shade = 1; shade <= 4; shade++) {
      const pixels = Array.from(
        { length: 256 },
        (_, i) => ((label === 'across' ? i >> 6 : i >> 2) & 1) * (150 + 20 * shade),
      );
      writeFileSync(
        join(folder, 'stripes', label, `${shade}.pgm`),
        `P2 16 16 255 ${pixels.join(' ')}\n`,
      );
    }
  }
  await sr('denoise', 'stripes/down/2.pgm', '--sigma', '2', '-o', 'query.jpg');
  for (const backbone of ['none', 'dinov2-small']) {
    const model = `${backbone}.sr`;
    await sr('train', 'stripes', '--backbone', backbone, '-o', model);
    const { predictions } = JSON.parse(await sr('predict', model, 'query.jpg', '--json')) as {
      predictions: { label: string }[];
    };
    const [{ label }] = predictions;
    if (label !== 'down')
      throw new Error(`sr from a ${title}, with --backbone ${backbone}, answered ${label}.`);
  }
  // The command would fall back to WebAssembly silently if the native addon did not load.
  await run(folder, ['node', '-e', "require('onnxruntime-node')"]);
  console.log(`sr: installs from a ${title}, trains and predicts, with and without the backbone`);
}

try {
  const cli = readPackage('apps/cli');
  await Promise.all([...libraries(), cli].map(pack));
  // A git URL gives the last commit, and builds it from nothing: the slowest check, so it starts first.
  const fromGit = process.argv.includes('--no-git')
    ? []
    : [checkCommand('git URL', `git+${pathToFileURL(root).href}`)];
  const outcomes = await Promise.allSettled([
    ...fromGit,
    checkCommand('tarball', tarballOf(cli.name)),
    ...libraries().map(checkLibrary),
  ]);
  for (const outcome of outcomes) {
    if (outcome.status === 'fulfilled') continue;
    console.error((outcome.reason as Error).message);
    process.exitCode = 1;
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
