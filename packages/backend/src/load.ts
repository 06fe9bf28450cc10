import { registerNative } from './native';

export interface BackendOptions {
  /** Use this backend or fail. The default is `OPENBELL_BACKEND`, and without that the fastest one that loads. */
  readonly prefer?: 'native' | 'wasm';
  /** How many threads the native backend computes on. The default is one for each core. */
  readonly threads?: number;
}

export interface Backend {
  /** tfjs's name for it. */
  readonly name: 'tensorflow' | 'wasm';
  /** One line for people. */
  readonly description: string;
}

export const HOW_TO_GET_NATIVE =
  'for the native backend, put micromamba (or mamba or conda) and a C++ compiler on the PATH, and run the `setup` command';

const refusal = (message: string): Error => Object.assign(new Error(message), { name: 'InputError' });
export const firstLine = (error: unknown): string => (error as Error).message.split('\n')[0];

async function activate(name: Backend['name']): Promise<void> {
  const tf = await import('@tensorflow/tfjs');
  if (!(await tf.setBackend(name))) throw new Error(`tfjs could not start its ${name} backend`);
}

async function loadNative(threads?: number): Promise<Backend> {
  const description = registerNative(threads);
  await activate('tensorflow');
  return { name: 'tensorflow', description };
}

async function loadWasm(): Promise<Backend> {
  await import('@tensorflow/tfjs');
  await import('@tensorflow/tfjs-backend-wasm');
  await activate('wasm');
  (await import('@openbell/ops')).completeWasm();
  (await import('./file-handler')).registerFileHandler();
  return { name: 'wasm', description: 'WebAssembly' };
}

/** Makes the fastest backend at hand tfjs's active one. It never downloads or compiles anything. */
export async function loadBackend({ prefer, threads }: BackendOptions = {}): Promise<Backend> {
  const wanted = prefer ?? process.env.OPENBELL_BACKEND?.toLowerCase();
  if (wanted === 'wasm') return loadWasm();
  if (wanted && wanted !== 'native' && wanted !== 'tensorflow') {
    throw refusal(`OPENBELL_BACKEND is "${wanted}", which is no backend. Set it to native or wasm, or unset it.`);
  }
  try {
    return await loadNative(threads);
  } catch (error) {
    const reason = `the native backend does not load: ${firstLine(error)}; ${HOW_TO_GET_NATIVE}`;
    if (wanted) throw refusal(`The native backend was asked for, but ${reason}.`);
    return { ...(await loadWasm()), description: `WebAssembly, which is slower (${reason})` };
  }
}

export interface Diagnosis {
  /** The description of the backend that a run would use. */
  readonly chosen: string;
  readonly backends: readonly { readonly name: Backend['name']; readonly loads: boolean; readonly detail: string }[];
}

/** Tries each backend on a small product, and says why one does not load. */
export async function diagnose(): Promise<Diagnosis> {
  const backends = [];
  for (const [name, load] of [
    ['tensorflow', loadNative],
    ['wasm', loadWasm],
  ] as const) {
    try {
      const { description } = await load();
      const tf = await import('@tensorflow/tfjs');
      const product = tf.tidy(() => tf.matMul([[1, 2]], [[3], [4]]).dataSync()[0]);
      if (product !== 11) throw new Error(`it computes 1·3 + 2·4 as ${product}`);
      backends.push({ name, loads: true, detail: description });
    } catch (error) {
      backends.push({ name, loads: false, detail: firstLine(error) });
    }
  }
  return { chosen: (await loadBackend()).description, backends };
}
