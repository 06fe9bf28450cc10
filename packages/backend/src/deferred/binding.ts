import { type Attribute, type Binding, FLOAT, INT32, type Output, type Shape, unaligned } from '@openbell/ops/binding';
import { RULES, sizeOf } from './rules';
import { Runner } from './runner';
import { type Call, Value } from './types';

/** A program runs, read or not, once it has this many calls or its tensors this many numbers. */
const LONGEST = { calls: 2000, numbers: 2 ** 27 };

/** A number is a tensor from before the binding was wrapped. */
type Id = Value | number;

const outputOf = (id: Value): Output<Id> => ({ id, shape: id.shape, dtype: id.dtype });
const computed = ({ id, shape, dtype }: Output<number>): Output<Id> => outputOf(new Value(shape, dtype, id));

/** An array's owner may change it once an op has been called, so a call that waits must not share its memory. */
function detach(values: unknown): unknown {
  // An array that is unaligned already, as the batches from ops are, gets copied by TensorFlow.
  if (!(values instanceof Float32Array || values instanceof Int32Array) || values.byteOffset % 8 !== 0) return values;
  const copy = unaligned<Int32Array | Float32Array>(
    values instanceof Int32Array ? Int32Array : Float32Array,
    values.length,
  );
  copy.set(values);
  return copy;
}

/** The calls that wait to run. */
class Queue {
  private calls: Call[] = [];
  private feeds: Value[] = [];
  private key = '';
  private numbers = 0;
  private readonly runner: Runner;

  constructor(private readonly binding: Binding<number>) {
    this.runner = new Runner(binding);
  }

  add(op: string, attributes: readonly Attribute[], inputs: readonly Value[], shapes: Shape[]): Value[] {
    let key = op;
    for (const { name, value } of attributes) key += ` ${name}=${value}`;
    for (const input of inputs) key += ` ${input.name || this.feed(input)}`;
    const outputs = shapes.map((shape, i) => {
      const value = new Value(shape, FLOAT);
      value.name = `n${this.calls.length}:${i}`;
      this.numbers += sizeOf(shape);
      return value;
    });
    this.key += `${key};`;
    if (this.calls.push({ op, attributes, inputs, outputs }) >= LONGEST.calls || this.numbers >= LONGEST.numbers)
      this.run();
    return outputs;
  }

  run(): void {
    const { calls, feeds, key } = this;
    [this.calls, this.feeds, this.key, this.numbers] = [[], [], '', 0];
    const fetches: Value[] = [];
    for (const { outputs } of calls) for (const value of outputs) if (!value.disposed) fetches.push(value);
    try {
      if (fetches.length > 0) this.runner.run(key + fetches.map(({ name }) => name).join(), { calls, feeds, fetches });
    } finally {
      for (const value of feeds) this.release(value);
      for (const { outputs } of calls) for (const value of outputs) this.release(value);
    }
  }

  private feed(value: Value): string {
    this.numbers += sizeOf(value.shape);
    return (value.name = `x${this.feeds.push(value)}:0`);
  }

  private release(value: Value): void {
    value.name = '';
    if (value.disposed && value.handle >= 0) this.binding.deleteTensor(value.handle);
  }
}

/**
 * Wraps tfjs-node's binding so that ops wait until a result is read, and then run together as one TensorFlow graph.
 * There an op costs a twentieth of a call through the binding, writes over its input where it can, and runs beside
 * those that do not depend on it. An op without a rule, or with inputs that its rule doubts, runs at once.
 */
export function deferring(binding: Binding<number>): Binding<Id> {
  const queue = new Queue(binding);
  const handleOf = (id: Id): number => {
    if (typeof id === 'number') return id;
    if (id.handle < 0) queue.run();
    return id.handle;
  };
  const overrides: Omit<Binding<Id>, 'loadSavedModel' | 'deleteSavedModel'> = {
    endGraph: () => queue.run(),
    createTensor(shape, dtype, values) {
      const handle = binding.createTensor(shape, dtype, detach(values));
      return new Value(shape, dtype, handle, dtype === INT32 ? (values as Int32Array) : undefined);
    },
    deleteTensor(id) {
      if (typeof id === 'number') return binding.deleteTensor(id);
      id.disposed = true;
      if (!id.name && id.handle >= 0) binding.deleteTensor(id.handle);
    },
    tensorDataSync: (id) => binding.tensorDataSync(handleOf(id)),
    executeOp(op, attributes, inputs, count) {
      const known = inputs.every((id) => typeof id !== 'number');
      const shapes = known && RULES[op]?.shapes(inputs, attributes);
      if (shapes && shapes.length === count) return queue.add(op, attributes, inputs, shapes).map(outputOf);
      return binding.executeOp(op, attributes, inputs.map(handleOf), count).map(computed);
    },
    runSavedModel: (model, inputs, inputNames, outputNames) =>
      binding.runSavedModel(model, inputs.map(handleOf), inputNames, outputNames).map(computed),
  };
  return Object.setPrototypeOf(overrides, binding) as Binding<Id>;
}
