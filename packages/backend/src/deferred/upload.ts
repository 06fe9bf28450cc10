import { type Attribute, attribute, type Binding, FLOAT, INT32, unaligned } from '@openbell/ops/binding';

/** glibc maps a block of this many floats apart from its heap. The pages cost nothing until they are used. */
const FIRST_BLOCK = 2 ** 24;
/** A product with a matrix smaller than this takes too little time to matter. */
const SMALL_MATRIX = 2 ** 11;

/**
 * The binding's `createTensor`, with two differences.
 *
 * An array's owner may change it once an op has been called, so the tensor of a call that waits never shares its memory.
 *
 * And weights leave the C heap. oneDNN's AVX2 product prefetches from twice its matrix's address, by mistake. That costs
 * nothing where the address is invalid, but Node's heap lies so low that it is valid, and a product takes up to three
 * times as long. So an op copies each matrix into the blocks of TensorFlow's BFC allocator, which are all at least as
 * large as the first.
 */
export function uploader(binding: Binding<number>): Binding<number>['createTensor'] {
  const replace = (input: number, op: string, ...attributes: Attribute[]): number => {
    try {
      return binding.executeOp(op, attributes, [input], 1)[0].id;
    } finally {
      binding.deleteTensor(input);
    }
  };
  const firstBlock = binding.createTensor([1], INT32, Int32Array.of(FIRST_BLOCK));
  binding.deleteTensor(replace(firstBlock, 'Empty', attribute('type', 'dtype', FLOAT)));

  return (shape, dtype, values) => {
    const create = (source: unknown): number => binding.createTensor(shape, dtype, source);
    // What is unaligned gets copied anyway. That is how ops hands over a batch, which is no weight.
    if (!(values instanceof Float32Array || values instanceof Int32Array) || values.byteOffset % 8)
      return create(values);
    if (dtype === FLOAT && shape.length > 1 && values.length >= SMALL_MATRIX)
      return replace(create(values), 'DeepCopy');
    const copy = unaligned<Int32Array | Float32Array>(
      values instanceof Int32Array ? Int32Array : Float32Array,
      values.length,
    );
    copy.set(values);
    return create(copy);
  };
}
