// TF_DataType and TF_AttrType of TensorFlow's C API.
export const FLOAT = 1;
export const INT32 = 3;
const ATTRIBUTE_TYPES = { string: 0, int: 1, bool: 3, type: 4, shape: 5 };

export type Shape = readonly number[];

/** An attribute of a TensorFlow op. */
export interface Attribute {
  readonly name: string;
  readonly type: number;
  readonly value: unknown;
}

export function attribute(type: keyof typeof ATTRIBUTE_TYPES, name: string, value: unknown): Attribute {
  return { name, type: ATTRIBUTE_TYPES[type], value };
}

export interface Output<Id> {
  readonly id: Id;
  readonly shape: Shape;
  readonly dtype: number;
}

/** The functions of tfjs-node's binding that make or take tensors. */
export interface Binding<Id> {
  createTensor(shape: Shape, dtype: number, values: unknown): Id;
  deleteTensor(id: Id): void;
  tensorDataSync(id: Id): unknown;
  executeOp(name: string, attributes: readonly Attribute[], inputs: readonly Id[], outputs: number): Output<Id>[];
  loadSavedModel(folder: string, tags: string): number;
  deleteSavedModel(model: number): void;
  runSavedModel(model: number, inputs: readonly Id[], inputNames: string, outputNames: string): Output<Id>[];
  /** There when `@openbell/backend` has made the binding gather ops into graphs. */
  endGraph?(): void;
}

const REUSED_BYTES = 2 ** 23;
let reused: ArrayBuffer | undefined;

/**
 * An array for one call of `createTensor`, with any contents. TensorFlow shares the memory of an aligned array, and
 * copies any other at once, which lets one buffer serve every array that fits into it.
 */
export function unaligned<T>(Kind: new (buffer: ArrayBuffer, offset: number, length: number) => T, length: number): T {
  const bytes = 4 * (length + 1);
  return new Kind(
    bytes > REUSED_BYTES ? new ArrayBuffer(bytes) : (reused ??= new ArrayBuffer(REUSED_BYTES)),
    4,
    length,
  );
}
