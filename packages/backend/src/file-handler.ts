import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import * as tf from '@tensorflow/tfjs';

const SCHEME = 'file://';

/** Saves to a folder and loads from its `model.json`, in the layout that tfjs-node uses. */
function fileHandler(path: string): tf.io.IOHandler {
  return {
    async save(artifacts) {
      const { weightData, weightSpecs, ...model } = artifacts;
      const weightsManifest = [{ paths: ['weights.bin'], weights: weightSpecs }];
      await mkdir(path, { recursive: true });
      await writeFile(join(path, 'weights.bin'), new Uint8Array(tf.io.CompositeArrayBuffer.join(weightData)));
      await writeFile(join(path, 'model.json'), JSON.stringify({ ...model, weightsManifest }));
      return { modelArtifactsInfo: tf.io.getModelArtifactsInfoForJSON(artifacts) };
    },
    async load() {
      const model = JSON.parse(await readFile(path, 'utf8')) as tf.io.ModelJSON;
      return tf.io.getModelArtifactsForJSON(model, async (manifest) => {
        const files = manifest.flatMap((group) => group.paths).map((file) => readFile(join(dirname(path), file)));
        return [tf.io.getWeightSpecs(manifest), new Uint8Array(Buffer.concat(await Promise.all(files))).buffer];
      });
    },
  };
}

/** Makes `file://` work in `model.save` and `tf.loadLayersModel`, unless the native package already has. */
export function registerFileHandler(): void {
  if (tf.io.getSaveHandlers(SCHEME).length > 0) return;
  const router = (url: string | string[]): tf.io.IOHandler =>
    (typeof url === 'string' && url.startsWith(SCHEME)
      ? fileHandler(url.slice(SCHEME.length))
      : null) as tf.io.IOHandler;
  tf.io.registerSaveRouter(router);
  tf.io.registerLoadRouter(router);
}
