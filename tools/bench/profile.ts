// Where a workload's time goes: profile.ts WORKLOAD train|infer graphs|ops [ROWS]
// `graphs` times a step as it runs. `ops` runs it op by op instead, and times each by its name and result.
import { createRequire } from 'node:module';
import * as tf from '@tensorflow/tfjs';
import { loadBackend } from '@openbell/backend';
import { stepsOf } from './steps';
import { WORKLOADS } from './workloads';

type Native = (...args: unknown[]) => { shape: number[] }[];

const [workload, kind, by = 'graphs', rows = '12'] = process.argv.slice(2);
const WARM_UP_MS = by === 'ops' ? 1000 : 4000;
const spent = new Map<string, { calls: number; ms: number }>();

const timed =
  (call: Native, nameOf: (args: unknown[], results: ReturnType<Native>) => string): Native =>
  (...args) => {
    const start = performance.now();
    const results = call(...args);
    const [ms, name] = [performance.now() - start, nameOf(args, results)];
    const before = spent.get(name) ?? { calls: 0, ms: 0 };
    spent.set(name, { calls: before.calls + 1, ms: before.ms + ms });
    return results;
  };

let binding: Record<string, Native> | undefined;
const { extensions } = createRequire(import.meta.url);
const loadAddon = extensions['.node'];
extensions['.node'] = (module, file) => {
  loadAddon(module, file);
  if (!file.endsWith('tfjs_binding.node')) return;
  const { executeOp, runSavedModel } = module.exports;
  binding = module.exports = Object.create(module.exports, {
    executeOp: { value: timed(executeOp, ([op], [result]) => `${op} ${result?.shape ?? ''}`) },
    runSavedModel: {
      value: timed(
        runSavedModel,
        ([id, feeds], { length }) => `graph ${id}: ${(feeds as []).length} in, ${length} out`,
      ),
    },
  });
};
await loadBackend({ prefer: 'native' });
if (by === 'ops') Object.assign(tf.backend(), { binding });

const { batches, ...model } = WORKLOADS[workload]();
const step = stepsOf(model)[kind as 'train' | 'infer'];
for (const end = performance.now() + WARM_UP_MS; performance.now() < end;) batches.forEach(step);
spent.clear();
const start = performance.now();
batches.forEach(step);
const total = performance.now() - start;
const parts = [...spent].sort(([, a], [, b]) => b.ms - a.ms);
const line = (name: string, ms: number, calls: number): void =>
  console.log(
    `${(ms / batches.length).toFixed(2).padStart(8)} ms ${(calls / batches.length).toFixed(1).padStart(6)} × ${name}`,
  );
line(
  'all',
  total,
  parts.reduce((sum, [, { calls }]) => sum + calls, 0),
);
line('outside TensorFlow', total - parts.reduce((sum, [, { ms }]) => sum + ms, 0), 0);
for (const [name, { ms, calls }] of parts.slice(0, Number(rows))) line(name, ms, calls);
