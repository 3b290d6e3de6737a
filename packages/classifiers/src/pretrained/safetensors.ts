/** A tensor as little-endian bytes in row-major order. */
export interface RawTensor {
  shape: number[];
  bytes: Uint8Array;
}

type Header = Record<string, { shape: number[]; data_offsets: [number, number] }>;

/**
 * Returns whether `bytes` starts like a safetensors file: the header's length as a little-endian
 * uint64, then a JSON object.
 */
export function isSafetensors(bytes: Uint8Array): boolean {
  return new TextDecoder().decode(bytes.subarray(4, 9)) === '\0\0\0\0{';
}

/** Returns a lookup of tensors by name, as views of `bytes`. The caller verifies the file's digest. */
export function parseSafetensors(bytes: Uint8Array): (name: string) => RawTensor {
  const dataOffset = 8 + new DataView(bytes.buffer, bytes.byteOffset).getUint32(0, true);
  const header = JSON.parse(new TextDecoder().decode(bytes.subarray(8, dataOffset))) as Header;
  return (name) => {
    const [start, end] = header[name].data_offsets;
    return {
      shape: header[name].shape,
      bytes: bytes.subarray(dataOffset + start, dataOffset + end),
    };
  };
}
