import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';
import { preview } from 'vite';

const names = ['chromium', 'chromium-browser', 'google-chrome'];
const onPath = (process.env.PATH ?? '')
  .split(delimiter)
  .flatMap((folder) => names.map((name) => join(folder, name)));
const executablePath = process.env.SR_CHROMIUM ?? onPath.find(existsSync);

export const hasBrowser = Boolean(executablePath);
if (!hasBrowser)
  console.warn('The browser tests are skipped: there is no Chromium on PATH or in SR_CHROMIUM.');

export const softwareWebGpuFlags = ['--enable-unsafe-webgpu', '--use-webgpu-adapter=swiftshader'];

export const launch = (flags = ['--disable-gpu']) =>
  chromium.launch({ executablePath, args: [...flags, '--disable-quic'] });

/** Runs `vite build` in a process of its own, so that it bundles the built packages as a user's would. */
export function viteBuild(project, outDir) {
  const vite = fileURLToPath(new URL('../../node_modules/vite/bin/vite.js', import.meta.url));
  const args = [vite, 'build', project, '--outDir', outDir, '--emptyOutDir', '--logLevel', 'warn'];
  const { status, stderr } = spawnSync(process.execPath, args, {
    encoding: 'utf8',
    env: { ...process.env, NODE_ENV: 'production' },
  });
  if (status !== 0) throw new Error(stderr);
  return stderr;
}

/** Serves a folder on this machine's loopback address. */
export async function serve(outDir, isolated = false) {
  const headers = isolated
    ? {
        'Cross-Origin-Opener-Policy': 'same-origin',
        'Cross-Origin-Embedder-Policy': 'require-corp',
      }
    : {};
  const server = await preview({
    configFile: false,
    logLevel: 'silent',
    build: { outDir },
    preview: { host: '127.0.0.1', port: 0, headers },
  });
  return { url: server.resolvedUrls.local[0], close: () => server.close() };
}
