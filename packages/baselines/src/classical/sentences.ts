import { createReadStream, existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { InputError } from '@openbell/samples';
import type { Sentences } from './features';

const TRANSFORMERS = '@huggingface/transformers';
const BATCH = 32;

/** What is used of the optional package, so that the types do not need it. */
interface Transformers {
  pipeline(
    task: 'feature-extraction',
    model: string,
    options: { dtype: 'fp32'; local_files_only: boolean },
  ): Promise<(texts: string[], options: { pooling: 'mean' }) => Promise<{ data: Float32Array; dims: number[] }>>;
}

/**
 * BERT sentence vectors: the mean of a model's last layer over a text's tokens.
 *
 * @param source A `.jsonl` file of vectors, with `{"headline": …, "vector": […]}` on each line; or, through the
 * optional `@huggingface/transformers`, the folder of an ONNX model or its name on the Hugging Face Hub.
 */
export function loadSentences(source: string): Promise<Sentences> {
  return /\.(jsonl|ndjson)$/i.test(source) ? fromFile(source) : fromModel(source);
}

async function fromModel(model: string): Promise<Sentences> {
  const { pipeline } = (await import(TRANSFORMERS).catch((cause: Error) => {
    throw new InputError(
      `BERT vectors need ${TRANSFORMERS}, which did not load (${cause.message}). ` +
        `Run "npm install ${TRANSFORMERS}", or give a .jsonl file of vectors.`,
    );
  })) as Transformers;
  const local = existsSync(model);
  const options = { dtype: 'fp32', local_files_only: local || process.env.HF_HUB_OFFLINE === '1' } as const;
  const extract = await pipeline('feature-extraction', local ? resolve(model) : model, options).catch(
    (cause: Error) => {
      throw new InputError(
        `The BERT model ${model} did not load (${cause.message}). Give a model's name on the Hugging Face Hub, ` +
          'or a folder with config.json, tokenizer.json, tokenizer_config.json and onnx/model.onnx.',
      );
    },
  );
  const dim = (await extract(['a'], { pooling: 'mean' })).dims[1];
  return {
    dim,
    async encode(texts) {
      // Texts of like length share a batch, so that little of it is padding.
      const order = [...texts.keys()].sort((a, b) => texts[a].length - texts[b].length);
      const vectors = new Array<Float32Array>(texts.length);
      for (let first = 0; first < order.length; first += BATCH) {
        const batch = order.slice(first, first + BATCH);
        const { data } = await extract(
          batch.map((k) => texts[k]),
          { pooling: 'mean' },
        );
        batch.forEach((k, row) => (vectors[k] = data.slice(row * dim, (row + 1) * dim)));
      }
      return vectors;
    },
  };
}

/** Leading wire tags, such as `UPDATE 2-`, which are taken off the news as it is read. */
const TAGS = /^(?:[A-Z][A-Z\d ]*-\s*)+/;

const tidy = (text: string): string => text.normalize('NFKC').replace(/\s+/g, ' ').trim();

async function fromFile(path: string): Promise<Sentences> {
  if (!existsSync(path)) throw new InputError(`${path}: no such file. Correct the path.`);
  const exact = new Map<string, Float32Array>();
  const untagged = new Map<string, Float32Array>();
  let dim = 0;
  let number = 0;
  for await (const line of createInterface({ input: createReadStream(path), crlfDelay: Infinity })) {
    number++;
    if (!line.trim()) continue;
    const entry = parseEntry(line.trim());
    dim ||= entry?.vector.length ?? 0;
    if (!entry || entry.vector.length !== dim) {
      throw new InputError(
        `${path}, line ${number}: expected {"headline": "…", "vector": […]} with ${dim || 'some'} numbers. Mend that line.`,
      );
    }
    const key = entry.headline.replace(TAGS, '');
    exact.set(entry.headline, entry.vector);
    if (!untagged.has(key)) untagged.set(key, entry.vector);
  }
  if (dim === 0) throw new InputError(`${path}: the file is empty. Write a headline and its vector on each line.`);
  return {
    dim,
    async encode(texts) {
      const vectors = texts.map(tidy).map((text) => exact.get(text) ?? untagged.get(text.replace(TAGS, '')));
      const missing = texts.filter((_, k) => !vectors[k]);
      if (missing.length === 0) return vectors as Float32Array[];
      throw new InputError(
        `${path} has no vector for ${missing.length} of ${texts.length} headlines, such as "${missing[0]}". ` +
          'Add a line for every headline.',
      );
    },
  };
}

function parseEntry(line: string): { headline: string; vector: Float32Array } | undefined {
  try {
    const { headline, vector } = JSON.parse(line) as { headline: string; vector: number[] };
    const numeric = vector.length > 0 && vector.every(Number.isFinite);
    return numeric ? { headline: tidy(headline), vector: Float32Array.from(vector) } : undefined;
  } catch {
    return undefined;
  }
}
