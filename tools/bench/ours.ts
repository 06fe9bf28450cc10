// Times one workload in this process, and prints one JSON line: ours.ts WORKLOAD SECONDS [period]
import { loadBackend } from '@openbell/backend';
import { networkModel } from '@openbell/experiment/network';
import { type Step, stepsOf } from './steps';
import { WORKLOADS } from './workloads';

const [workload, seconds] = [process.argv[2], Number(process.argv[3])];
const backend = await loadBackend();
const { network, train, batches, period } = WORKLOADS[workload]();
const rounded = (ms: number): number => Math.round(100 * ms) / 100;

/** As the peer times: four runs to warm up, then the median of at least one round and `seconds`. */
function medianMs(run: Step): number {
  batches.slice(0, 4).forEach(run);
  const times: number[] = [];
  for (let total = 0; total < 1000 * seconds || times.length < batches.length; total += times[times.length - 1]) {
    const start = performance.now();
    run(batches[times.length % batches.length]);
    times.push(performance.now() - start);
  }
  return rounded(times.sort((a, b) => a - b)[times.length >> 1]);
}

/** A whole period through `Model.predict`, as time for each batch's worth of samples. */
async function periodMs(): Promise<number> {
  const samples = period();
  const start = performance.now();
  await networkModel(network, train).predict(samples);
  return rounded(((performance.now() - start) * batches[0].all.length) / samples.length);
}

const steps = stepsOf({ network, train });
const figures = {
  train_ms: medianMs(steps.train),
  infer_ms: medianMs(steps.infer),
  period_ms: process.argv[4] === 'period' ? await periodMs() : undefined,
};
console.log(JSON.stringify({ workload, ...figures, backend: backend.name }));
