import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

interface Times {
  readonly train_ms: number;
  readonly infer_ms: number;
  /** A whole test period, as time for each batch's worth of samples. */
  readonly period_ms?: number;
}

export interface ModelOptions {
  readonly seconds: number;
  /** For both sides. By default, one for each core. */
  readonly threads?: string;
  /** A Python with PyTorch. Without one, only our side is timed. */
  readonly python?: string;
}

const pathOf = (file: string): string => fileURLToPath(new URL(file, import.meta.url));
const ratio = (theirs: number, ours?: number): number | undefined => ours && Number((theirs / ours).toFixed(2));

/** Each side has a process of its own, so that no thread pool is there while the other runs. */
function timesOf(program: string, args: string[], env: NodeJS.ProcessEnv): Times & Record<string, unknown> {
  return JSON.parse(execFileSync(program, args, { encoding: 'utf8', env: { ...process.env, ...env } }));
}

function ours(workload: string, { seconds, threads }: ModelOptions, backend?: 'wasm'): ReturnType<typeof timesOf> {
  const args = [...process.execArgv, pathOf('ours.ts'), workload, String(seconds), backend ? '' : 'period'];
  return timesOf(process.execPath, args, {
    TF_NUM_INTRAOP_THREADS: threads,
    ...(backend && { OPENBELL_BACKEND: backend }),
  });
}

/** Our times on one workload, then PyTorch's, and how many times as fast we are. */
export function besidePyTorch(workload: string, options: ModelOptions): object {
  const own = ours(workload, options);
  if (!options.python) return own;
  const args = ['-W', 'ignore', pathOf('../peer/bench.py'), '--only', workload, '--seconds', String(options.seconds)];
  const peer = timesOf(options.python, args, { OMP_NUM_THREADS: options.threads, MKL_NUM_THREADS: options.threads });
  return {
    ...own,
    torch: peer.torch,
    torch_train_ms: peer.train_ms,
    torch_infer_ms: peer.infer_ms,
    train_ratio: ratio(peer.train_ms, own.train_ms),
    infer_ratio: ratio(peer.infer_ms, own.infer_ms),
    period_ratio: ratio(peer.infer_ms, own.period_ms),
  };
}

/** A training step on WebAssembly, and how many times as slow as the native one it is. */
export function onWebAssembly(workload: string, options: ModelOptions): object {
  const [native, wasm] = [ours(workload, options), ours(workload, options, 'wasm')];
  return {
    workload,
    train_ms: native.train_ms,
    wasm_train_ms: wasm.train_ms,
    slower: ratio(wasm.train_ms, native.train_ms),
  };
}
