import { execFileSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { loadSentences, sentenceMeans } from '@openbell/baselines';
import { describe, expect, it, vi } from 'vitest';
import { scratch } from '../../../../tools/testing/files';

const fileOf = (text) => loadSentences(join(scratch({ 'vectors.jsonl': text }), 'vectors.jsonl'));
const line = (headline, vector) => `${JSON.stringify({ headline, vector })}\r\n`;

describe('a file of sentence vectors', () => {
  it('gives a stock the mean of its headlines, and a quiet one zeros', async () => {
    const sentences = await fileOf(`\uFEFF${line('UPDATE 2-Profit  rises', [1, 2])}\n${line('利润，上涨', [3, 6])}`);
    const night = { headlines: new Map([[0, [{ headline: 'Profit rises' }, { headline: '利润,上涨' }]]]) };
    const rows = await sentenceMeans(sentences)([0, 1].map((node) => ({ night, node, context: Float32Array.of(9) })));
    expect(rows.map((parts) => parts.flatMap((part) => [...part]))).toEqual([
      [2, 4, 9],
      [0, 0, 9],
    ]);
  });

  it('names a missing headline, and a bad line', async () => {
    await expect((await fileOf(line('a', [1]))).encode(['a', 'b'])).rejects.toThrow('1 of 2 headlines, such as "b"');
    for (const bad of [line('b', [1, 2]), line('b', ['1']), line(undefined, [1]), '{"headline"']) {
      await expect(fileOf(line('a', [1]) + bad)).rejects.toMatchObject({
        name: 'InputError',
        message: expect.stringContaining('line 2'),
      });
    }
    await expect(fileOf('')).rejects.toThrow('empty');
  });
});

it('says how to install the optional package', async () => {
  await expect(loadSentences(scratch())).rejects.toThrow('npm install @huggingface/transformers');
});

// The package takes 480 MB, so the workspace does without it. To run this, name a Python with torch and onnx, and
// a folder in which `npm install --ignore-scripts @huggingface/transformers` was run.
const { OPENBELL_PEER_PYTHON: python, OPENBELL_TRANSFORMERS: installed } = process.env;

describe.skipIf(!python || !installed)('a tiny generated BERT', () => {
  it('gives the vectors of PyTorch, padded in a batch or not', async () => {
    vi.doMock('@huggingface/transformers', () =>
      createRequire(join(installed, 'index.js'))('@huggingface/transformers'),
    );
    const texts = ['Profit rises sharply on strong demand', 'Profit falls', 'Demand falls sharply'];
    const folder = scratch();
    const script = fileURLToPath(new URL('tiny_bert.py', import.meta.url));
    const expected = JSON.parse(execFileSync(python, [script, folder, ...texts], { stdio: 'pipe' }));
    const sentences = await loadSentences(folder);
    const vectors = await sentences.encode([...Array(20).fill(texts).flat(), 'profit '.repeat(100)]);

    expect(sentences.dim).toBe(8);
    for (let k = 0; k < 60; k++)
      expect([...vectors[k]]).toEqual(expected[k % 3].map((value) => expect.closeTo(value, 5)));
    expect(vectors[60].every(Number.isFinite)).toBe(true);
    await expect(loadSentences(scratch())).rejects.toThrow('onnx/model.onnx');
  });
});
