// Where a workload's time goes, by TensorFlow op and shapes: profile.ts WORKLOAD train|infer [ROWS]
import * as tf from '@tensorflow/tfjs';
import { loadBackend } from '@openbell/backend';
import { stepsOf } from './steps';
import { WORKLOADS } from './workloads';

interface Binding {
  executeOp(name: string, ...rest: unknown[]): { shape: number[] }[];
}

const [workload, kind, rows = '12'] = process.argv.slice(2);
await loadBackend({ prefer: 'native' });

const backend = tf.backend() as unknown as { binding: Binding };
const execute = backend.binding.executeOp;
const spent = new Map<string, { calls: number; ms: number }>();
const timed: Binding['executeOp'] = (name, ...rest) => {
  const start = performance.now();
  const outputs = execute(name, ...rest);
  const key = process.env.SHAPES ? `${name} ${outputs[0]?.shape ?? ''}` : name;
  const { calls = 0, ms = 0 } = spent.get(key) ?? {};
  spent.set(key, { calls: calls + 1, ms: ms + performance.now() - start });
  return outputs;
};
backend.binding = Object.create(backend.binding, { executeOp: { value: timed } }) as Binding;

const { batches, ...model } = WORKLOADS[workload]();
const step = stepsOf(model)[kind as 'train' | 'infer'];
batches.forEach(step);
spent.clear();
const start = performance.now();
batches.forEach(step);
const total = performance.now() - start;
const ops = [...spent].sort(([, a], [, b]) => b.ms - a.ms);
const line = (name: string, ms: number, calls: number): void =>
  console.log(
    `${(ms / batches.length).toFixed(2).padStart(8)} ms ${(calls / batches.length).toFixed(0).padStart(5)} × ${name}`,
  );
line(
  'all',
  total,
  ops.reduce((sum, [, { calls }]) => sum + calls, 0),
);
line('outside TensorFlow', total - ops.reduce((sum, [, { ms }]) => sum + ms, 0), 0);
for (const [name, { ms, calls }] of ops.slice(0, Number(rows))) line(name, ms, calls);
