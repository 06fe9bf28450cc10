import { readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { APPS, command, expectPredictions, predictionsOf, readJson, RGCN, small, start } from './helpers';

const MODELS = {
  han: 'majority random-forest mlp one-rnn news-rnn temp-att news-att han han-spl',
  'lstm-rgcn':
    'majority random naive-bayes logistic random-forest hierarchical transformer s-lstm no-graph lstm-rgcn-paper lstm-rgcn',
};

describe.each(APPS)('$name compare', (app) => {
  test("runs the paper's models on the same samples, and each can predict from its folder", async () => {
    const settings = { model: { hidden: 8, trees: 5 }, train: { epochs: 3 }, split: { start: '2021-05-10' } };
    const { folder, config } = await small(app, settings);
    const { code, stdout, stderr } = await command(app.name, ['compare', config, '--json', '--jobs', '2'], {
      cwd: folder,
    });
    expect(code, stderr).toBe(0);
    const comparison = JSON.parse(stdout);
    const models = MODELS[app.name].split(' ');
    expect(comparison.rows.map(({ model }) => model)).toEqual(models);
    expect(comparison.report).toBe(join(comparison.folder, 'report.html'));

    const [samples, scores] = [new Set(), new Set()];
    for (const model of models) {
      const run = join(comparison.folder, model, 'seed-1');
      const rows = await predictionsOf(run);
      samples.add(rows.map(({ date, code, label }) => date + code + label).join());
      scores.add(rows.map(({ score }) => score).join());
      expectPredictions(await app.predict(run, { date: rows.at(-1).date }), rows);
    }
    expect([samples.size, scores.size]).toEqual([1, models.length]);
  });
});

describe('compare', () => {
  const compare = ({ folder, config }, ...args) =>
    command('lstm-rgcn', ['compare', config, '--out', 'out', '--jobs', '2', ...args], { cwd: folder });

  test('does only what is missing, and refuses another config', async () => {
    const market = await small(RGCN);
    const file = (run) => join(market.folder, 'out', run, 'predictions.csv');
    await compare(market, '--models', 'random', '--seeds', '2');
    const [written, second] = [statSync(file('random/seed-1')).mtimeMs, readFileSync(file('random/seed-2'), 'utf8')];
    rmSync(join(market.folder, 'out/random/seed-2'), { recursive: true });

    const again = await compare(market, '--models', 'random,majority', '--seeds', '2', '--jobs', '1');
    expect(again.stderr.match(/already done/g)).toHaveLength(1);
    expect(statSync(file('random/seed-1')).mtimeMs).toBe(written);
    expect(readFileSync(file('random/seed-2'), 'utf8')).toBe(second);
    expect(second).not.toBe(readFileSync(file('random/seed-1'), 'utf8'));

    const changed = await compare(market, '--models', 'logistic', '--set', 'labels.excess=true');
    expect(changed).toMatchObject({ code: 2, stderr: expect.stringContaining('labels.excess was false') });
  });

  test('a model that fails holds up no other, and BERT vectors can come from a file', async () => {
    const market = await small(RGCN, { model: { bert: 'vectors.jsonl' } });
    const vectors = join(market.folder, 'vectors.jsonl');
    writeFileSync(vectors, '');
    const first = await compare(market, '--models', 'logistic-bert,majority');
    expect(first).toMatchObject({ code: 2, stdout: expect.stringContaining('majority') });
    expect(first.stderr).toMatch(/logistic-bert\/seed-1 is left out\. .*vectors\.jsonl/);

    const lines = market.simulation.data.news.map(({ headline }) =>
      JSON.stringify({ headline, vector: [headline.length, 1] }),
    );
    writeFileSync(vectors, lines.join('\n'));
    expect((await compare(market, '--models', 'logistic-bert,majority')).code).toBe(0);
    expect(readJson(market.folder, 'out/logistic-bert/seed-1/metrics.json').model).toBe('logistic-bert');
  });

  test('leaves a topic out by name', async () => {
    const market = await small(RGCN, {
      data: { topics: 'paper' },
      model: { name: 'logistic' },
    });
    const { code, stdout, stderr } = await compare(market, '--models', 'logistic,without-earnings');
    expect(code, stderr).toBe(0);
    expect(stdout).toContain('without-earnings');
    const samples = (model) => readJson(market.folder, 'out', model, 'seed-1/metrics.json').test.samples;
    expect(samples('without-earnings')).toBeLessThan(samples('logistic'));
  });

  test('bad data or an unknown model gets one message, and leaves no folder', async () => {
    const market = await small(RGCN);
    const empty = await compare(market, '--set', 'split.test=2031-01-01');
    expect(empty.code).toBe(2);
    expect(empty.stderr.match(/the test split is empty/g)).toHaveLength(1);
    expect((await compare(market, '--models', 'logistik')).stderr).toContain('Did you mean logistic?');
    expect(readdirSync(market.folder)).not.toContain('out');
  });

  test('stopped with Ctrl-C, it goes on when run again', async () => {
    const market = await small(RGCN, {}, { days: 60 });
    const models = ['--models', 'majority,lstm-rgcn', '--seeds', '2'];
    const { child, said, done } = start(
      'lstm-rgcn',
      ['compare', market.config, '--out', 'out', '--jobs', '2', ...models],
      {
        cwd: market.folder,
      },
    );
    await said('2/4');
    child.kill('SIGINT');
    expect((await done).code).toBe(130);
    const again = await compare(market, ...models);
    expect(again.code, again.stderr).toBe(0);
    expect(again.stdout).toContain('lstm-rgcn, seeds averaged');
  });
});
