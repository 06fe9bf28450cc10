import { expect, it } from 'vitest';
import { onEachBackend } from '../../../tools/testing/backends';
import { randomTensor } from '../../../tools/testing/tensors';
import { Gru } from '../src';

onEachBackend('sequences that name their rows', () => {
  it.each([false, true])('are refused if a row is not there (bidirectional: %s)', (bidirectional) => {
    const layer = new Gru({ units: 2, bidirectional, seed: 1 }).buildFor(3);
    const run = (...rows) => layer.forward(randomTensor([2, 3]), { lengths: [1, 1], rows: Int32Array.from(rows) });
    expect(run(0, 1).shape).toEqual([2, layer.width]);
    expect(() => run(0, 2)).toThrow();
  });
});
