// Field numbers and enum values are those of onnx.proto, IR version 8.
import protobuf, { type Writer } from 'protobufjs/minimal.js';
import type { RawTensor } from './safetensors.ts';

const irVersion = 8;
const opsetVersion = 17;
const dataTypes = { float32: 1, int64: 7 };

/** A node attribute. A number is an integer, and an array is a list of integers. */
type Attribute = number | number[] | string | { float: number };

/** A protobuf message, as pairs of field number and value. A number is encoded as a varint. */
type Message = [number, number | string | Uint8Array | { float: number } | Message][];

function writeMessage(writer: Writer, message: Message): Writer {
  for (const [field, value] of message) {
    const writeTag = (wireType: number): Writer => writer.uint32((field << 3) | wireType);
    if (typeof value === 'number') writeTag(0).int64(value);
    else if (typeof value === 'string') writeTag(2).string(value);
    else if (value instanceof Uint8Array) writeTag(2).bytes(value);
    else if (Array.isArray(value)) writeMessage(writeTag(2).fork(), value).ldelim();
    else writeTag(5).float(value.float);
  }
  return writer;
}

const repeatField = (field: number, values: Message[number][1][]): Message =>
  values.map((value) => [field, value]);

/** Creates an `AttributeProto`: name (1), type (20), and the value in the field for that type. */
function createAttribute([name, value]: [string, Attribute]): Message {
  const [type, field] =
    typeof value === 'number'
      ? [2, 3]
      : typeof value === 'string'
        ? [3, 4]
        : Array.isArray(value)
          ? [7, 8]
          : [1, 2];
  return [[1, name], [20, type], ...repeatField(field, [value].flat())];
}

/** Creates a `ValueInfoProto`: name (1), and type (2) with `tensor_type.{elem_type, shape.dim}`. */
function createValueInfo(name: string, shape: number[]): Message {
  const dimensions = shape.map((length): Message => [[1, length]]);
  const tensorType: Message = [
    [1, dataTypes.float32],
    [2, repeatField(1, dimensions)],
  ];
  return [
    [1, name],
    [2, [[1, tensorType]]],
  ];
}

/** Builds an ONNX model. Each `add…` method returns the name of the value that it defines. */
export class OnnxGraph {
  /** The `GraphProto`: name (2), nodes (1), initializers (5), inputs (11) and outputs (12). */
  readonly #graph: Message = [[2, 'backbone']];

  #createName(): string {
    return `value${this.#graph.length}`;
  }

  /** Adds a float32 input. */
  addInput(name: string, shape: number[]): string {
    this.#graph.push([11, createValueInfo(name, shape)]);
    return name;
  }

  /** Adds a `TensorProto`: dims (1), data type (2), name (8) and the fields in `data`. */
  #addInitializer(shape: number[], type: keyof typeof dataTypes, data: Message): string {
    const name = this.#createName();
    this.#graph.push([5, [...repeatField(1, shape), [2, dataTypes[type]], [8, name], ...data]]);
    return name;
  }

  /** Adds a tensor that is stored in the model, as `raw_data` (9). */
  addTensor({ shape, bytes }: RawTensor, type: keyof typeof dataTypes = 'float32'): string {
    return this.#addInitializer(shape, type, [[9, bytes]]);
  }

  /**
   * Adds a float32 tensor that the runtime reads from a file: `external_data` (13) as key-value
   * pairs, and `data_location` (14) set to `EXTERNAL`.
   */
  addExternalTensor(
    shape: number[],
    range: { location: string; offset: number; length: number },
  ): string {
    const entries = Object.entries(range).map(([key, value]): Message => [
      [1, key],
      [2, String(value)],
    ]);
    return this.#addInitializer(shape, 'float32', [...repeatField(13, entries), [14, 1]]);
  }

  /** Adds a constant int64 vector. */
  addIntegers(values: number[]): string {
    const bytes = new Uint8Array(BigInt64Array.from(values, BigInt).buffer);
    return this.addTensor({ shape: [values.length], bytes }, 'int64');
  }

  /** Adds a constant float32 scalar. */
  addScalar(value: number): string {
    return this.addTensor({ shape: [], bytes: new Uint8Array(Float32Array.of(value).buffer) });
  }

  /** Adds a `NodeProto`: inputs (1), one output (2), operator (4) and attributes (5). */
  addNode(operator: string, inputs: string[], attributes: Record<string, Attribute> = {}): string {
    const name = this.#createName();
    const encodedAttributes = repeatField(5, Object.entries(attributes).map(createAttribute));
    this.#graph.push([
      1,
      [...repeatField(1, inputs), [2, name], [4, operator], ...encodedAttributes],
    ]);
    return name;
  }

  /** Encodes the `ModelProto`, with one float32 output: IR version (1), graph (7) and opset (8). */
  encodeModel(output: string, shape: number[]): Uint8Array {
    return writeMessage(protobuf.Writer.create(), [
      [1, irVersion],
      [8, [[2, opsetVersion]]],
      [7, [...this.#graph, [12, createValueInfo(output, shape)]]],
    ]).finish();
  }
}
