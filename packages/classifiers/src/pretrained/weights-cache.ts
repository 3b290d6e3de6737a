import { nodeProcess } from '@sr/linalg/runtime';
import { getFileUrl, type HubFile } from './download.ts';

export interface FileContent {
  bytes: Uint8Array;
  /** The absolute path of the file, if the bytes were read from the file system. */
  filePath?: string;
}

/** Reads a file in Node. */
export async function readFileContent(path: string | URL): Promise<FileContent> {
  const fs = process.getBuiltinModule('node:fs');
  const filePath = await fs.promises.realpath(path);
  // The asynchronous form reads in small chunks, which is slower.
  return { bytes: fs.readFileSync(filePath), filePath };
}

/** The cache entry of one hub file. */
export interface CacheEntry {
  /** The entry's location, for error messages. */
  location: string;
  /** Rejects if the entry is absent or unreadable. */
  read(): Promise<FileContent>;
  /** Writes atomically: a concurrent or later reader sees all of `bytes` or no entry. */
  write(bytes: Uint8Array): Promise<void>;
}

/**
 * The hub's cache layout, shared with its other clients: the content in `blobs/<sha256>`, and a
 * symbolic link to it in `snapshots/<revision>/`. `downloadFileToCacheDir` of `@huggingface/hub` is
 * not used, because it prints, does not verify, and gives all processes the same temporary file.
 */
function getFileEntry(file: HubFile, { env, getBuiltinModule }: NodeJS.Process): CacheEntry {
  const fs = getBuiltinModule('node:fs/promises');
  const { dirname, join, relative } = getBuiltinModule('node:path');
  const userCache = env.XDG_CACHE_HOME || join(getBuiltinModule('node:os').homedir(), '.cache');
  const hubCache =
    env.HF_HUB_CACHE ||
    env.HUGGINGFACE_HUB_CACHE ||
    join(env.HF_HOME || join(userCache, 'huggingface'), 'hub');
  const repoDirectory = join(hubCache, `models--${file.repo.replace('/', '--')}`);
  const blobPath = join(repoDirectory, 'blobs', file.sha256);
  const snapshotPath = join(repoDirectory, 'snapshots', file.revision, file.path);
  return {
    location: repoDirectory,
    read: () => readFileContent(snapshotPath).catch(() => readFileContent(blobPath)),
    async write(bytes) {
      const temporaryPath = `${blobPath}.${crypto.randomUUID()}.incomplete`;
      await fs.mkdir(dirname(blobPath), { recursive: true });
      try {
        await fs.writeFile(temporaryPath, bytes, { flush: true });
        await fs.rename(temporaryPath, blobPath);
      } finally {
        await fs.rm(temporaryPath, { force: true });
      }
      await fs.mkdir(dirname(snapshotPath), { recursive: true });
      await fs.symlink(relative(dirname(snapshotPath), blobPath), snapshotPath);
    },
  };
}

function getCacheStorageEntry(file: HubFile): CacheEntry {
  const cacheName = 'sr-backbones';
  const url = getFileUrl(file);
  return {
    location: `the Cache Storage "${cacheName}"`,
    async read() {
      const response = await caches.match(url, { cacheName });
      if (!response) throw new Error(`${url} is not cached.`);
      return { bytes: new Uint8Array(await response.arrayBuffer()) };
    },
    async write(bytes) {
      await (await caches.open(cacheName)).put(url, new Response(bytes as BodyInit));
    },
  };
}

/** Returns the entry in the hub's cache directory in Node, and in Cache Storage in a browser. */
export function getCacheEntry(file: HubFile): CacheEntry {
  return nodeProcess ? getFileEntry(file, nodeProcess) : getCacheStorageEntry(file);
}
