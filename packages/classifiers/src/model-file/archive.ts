import { FormatError, LimitError } from '@sr/linalg';
import { unzipSync, zipSync } from 'fflate';
import { checksum } from './checksum.ts';

/** The version of the layout that is written, and the newest that is read. */
const formatVersion = 2;
const formatName = 'sr-model';
/** What a zip holds without its 64-bit extension. */
const maxBytes = 2 ** 32 - 2 ** 24;

/** The entries of a model file. */
export interface Archive {
  /** The manifest's JSON values. */
  manifest: object;
  /** The `.npy` files that it refers to by position. */
  arrays: Uint8Array[];
}

/** A file that is whole but cannot be used here, as opposed to a damaged one. */
export class UnusableModel extends FormatError {}

const arrayName = (index: number): string => `arrays/${index}.npy`;

export function packArchive({ manifest, arrays }: Archive): Uint8Array {
  const encoder = new TextEncoder();
  const text = encoder.encode(
    JSON.stringify({ format: formatName, version: formatVersion, ...manifest }),
  );
  const bytes = arrays.reduce((sum, array) => sum + array.length, text.length);
  if (bytes > maxBytes) {
    throw new LimitError(
      `This model would take ${bytes} bytes, past the limit of ${maxBytes} for a model file. Train on smaller images or fewer samples.`,
    );
  }
  const entries = {
    'manifest.json': text,
    ...Object.fromEntries(arrays.map((array, index) => [arrayName(index), array])),
    'checksum.txt': encoder.encode(checksum([text, ...arrays])),
  };
  // A fixed date, so that one model always gives the same bytes.
  return zipSync(entries, { level: 0, mtime: new Date(2000, 0, 1) });
}

/** Whether bytes begin as a model file does: with a zip entry named `manifest.json`. */
export function isModelFile(bytes: Uint8Array): boolean {
  const text = (start: number, end: number): string =>
    new TextDecoder().decode(bytes.subarray(start, end));
  return text(0, 4) === 'PK\x03\x04' && text(30, 43) === 'manifest.json';
}

function unzip(bytes: Uint8Array): Record<string, Uint8Array | undefined> {
  let total = 0;
  try {
    // Entries are stored, so together they cannot be larger than the file.
    return unzipSync(bytes, {
      filter: ({ compression, size }) => compression === 0 && (total += size) <= bytes.length,
    });
  } catch (cause) {
    throw new FormatError('It is cut short, or its list of entries is broken.', { cause });
  }
}

/** Opens a model file, and checks its version and its checksum. */
export function unpackArchive(bytes: Uint8Array): Archive & { version: number } {
  if (!isModelFile(bytes))
    throw new UnusableModel(bytes.length === 0 ? 'it is empty' : 'it is not an sr model file');
  const entries = unzip(bytes);
  const text = entries['manifest.json'];
  if (!text) throw new FormatError('Its manifest is missing or compressed.');
  const decoder = new TextDecoder();
  const { format, version, ...manifest } = JSON.parse(decoder.decode(text)) as Record<
    string,
    unknown
  >;
  if (format !== formatName) throw new UnusableModel('it is not an sr model file');
  if (Number.isInteger(version) && (version as number) > formatVersion) {
    throw new UnusableModel(
      `it has format version ${version}, and this release reads up to version ${formatVersion}. Upgrade sr`,
    );
  }
  if (version !== 1 && version !== formatVersion)
    throw new FormatError('It has no valid format version.');
  const arrays: Uint8Array[] = [];
  for (let array; (array = entries[arrayName(arrays.length)]);) arrays.push(array);
  if (decoder.decode(entries['checksum.txt']) !== checksum([text, ...arrays]))
    throw new FormatError('Its checksum does not match its content.');
  return { manifest, arrays, version };
}
