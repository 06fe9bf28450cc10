import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gunzipSync } from 'node:zlib';
import { createRandom } from '@openbell/ops/random';
import { loadVectors, tokenize, trainWord2vec, type WordVectors } from '@openbell/text/words';

interface Timing {
  readonly seconds: number;
  /** Of trained vectors: see `neighbourScore`. */
  readonly neighbours?: number;
}

export interface WordBenchOptions {
  /** A Python with gensim. Without one, only our side is timed. */
  readonly python?: string;
  /** The folder with `headlines.txt.gz` and `glove-100d.txt.gz`. Without them, training is left out. */
  readonly words?: string;
}

const PEER = fileURLToPath(new URL('../peer/words.py', import.meta.url));
const FILE = { words: 400_000, dim: 100 };
const SCORE = { queries: 1000, pool: 10_000, neighbours: 10 };

/** Times loading and training word vectors, and gensim in turn on the same input. */
export async function benchWords(options: WordBenchOptions = {}): Promise<object[]> {
  const { python, words = 'data/words' } = options;
  const folder = mkdtempSync(join(tmpdir(), 'openbell-words-'));
  const gensim = (...job: string[]): Timing | undefined =>
    python ? (JSON.parse(execFileSync(python, [PEER, ...job], { encoding: 'utf8' })) as Timing) : undefined;
  const figures: object[] = [];
  const add = (workload: string, ours: Timing, peer?: Timing): void => {
    const theirs = peer && {
      gensim_s: peer.seconds,
      gensim_neighbours: peer.neighbours,
      ratio: peer.seconds / ours.seconds,
    };
    figures.push({ workload, ours_s: ours.seconds, neighbours: ours.neighbours, ...theirs });
  };

  try {
    for (const format of ['glove', 'binary'] as const) {
      const path = join(folder, format);
      await writeFile(path, vectorFile(format));
      const [ours] = await timed(() => loadVectors(path));
      add(`load-${format}`, ours, gensim(format, path));
    }

    const [headlines, glove] = ['headlines.txt.gz', 'glove-100d.txt.gz'].map((name) => join(words, name));
    if (!existsSync(headlines) || !existsSync(glove)) return figures;
    const [corpus, theirs] = [join(folder, 'corpus'), join(folder, 'trained')];
    const lines = gunzipSync(readFileSync(headlines)).toString().split('\n');
    writeFileSync(corpus, lines.map((line) => tokenize(line).join(' ')).join('\n'));
    const [ours, trained] = await timed(() => trainWord2vec(sentencesIn(corpus)));
    const peer = gensim('train', corpus, theirs);
    const reference = await loadVectors(glove);
    const known = new Set(reference.words);
    const pool = trained.words.filter((word) => known.has(word)).slice(0, SCORE.pool);
    const expected = neighboursOf(reference, pool);
    add(
      'word2vec',
      { ...ours, neighbours: neighbourScore(neighboursOf(trained, pool), expected) },
      peer && { ...peer, neighbours: neighbourScore(neighboursOf(await loadVectors(theirs), pool), expected) },
    );
    return figures;
  } finally {
    rmSync(folder, { recursive: true });
  }
}

async function timed<T>(job: () => Promise<T>): Promise<[Timing, T]> {
  const started = performance.now();
  const result = await job();
  return [{ seconds: (performance.now() - started) / 1e3 }, result];
}

function* sentencesIn(path: string): Generator<string[]> {
  for (const line of readFileSync(path, 'utf8').split('\n')) if (line) yield line.split(' ');
}

/** Random vectors, written with five significant digits as GloVe's are, a thousand words at a time. */
function* vectorFile(format: 'glove' | 'binary'): Generator<Buffer> {
  const random = createRandom(1);
  if (format === 'binary') yield Buffer.from(`${FILE.words} ${FILE.dim}\n`);
  for (let first = 0; first < FILE.words; first += 1000) {
    const records = Array.from({ length: 1000 }, (_, k) => {
      const values = Array.from({ length: FILE.dim }, () => 2 * random() - 1);
      const vector =
        format === 'binary'
          ? Buffer.from(new Float32Array(values).buffer)
          : Buffer.from(values.map((value) => value.toPrecision(5)).join(' '));
      return [Buffer.from(`word${first + k} `), vector, Buffer.from('\n')];
    });
    yield Buffer.concat(records.flat());
  }
}

/**
 * Over the 1,000 commonest words, the share of their 10 nearest neighbours, among the 10,000 commonest, that are also
 * among their 10 nearest in the published GloVe vectors.
 */
function neighbourScore(found: readonly number[][], expected: readonly number[][]): number {
  const shared = found.flatMap((neighbours, word) => neighbours.filter((other) => expected[word].includes(other)));
  return shared.length / found.flat().length;
}

/** The nearest words by cosine, as positions in `pool`, for each of its first words. */
function neighboursOf({ words, dim, vectors }: WordVectors, pool: readonly string[]): number[][] {
  const positions = new Map(words.map((word, position) => [word, position]));
  const rows = pool.map((word) => {
    const start = (positions.get(word) as number) * dim;
    const row = vectors.subarray(start, start + dim);
    const length = Math.hypot(...row);
    return row.map((value) => value / length);
  });
  return rows.slice(0, SCORE.queries).map((query) => {
    const cosines = Float64Array.from(rows, (row) => (row === query ? -1 : dot(row, query)));
    const least = cosines.toSorted()[cosines.length - SCORE.neighbours];
    return [...cosines.keys()].filter((other) => cosines[other] >= least);
  });
}

function dot(a: Float32Array, b: Float32Array): number {
  let sum = 0;
  for (let k = 0; k < a.length; k++) sum += a[k] * b[k];
  return sum;
}
