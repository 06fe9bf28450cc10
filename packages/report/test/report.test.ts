import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { scratch } from '../../../tools/testing/files';
import { graphView, renderReport } from '../src/index';
import { drawnCharts, hasChromium, openReport } from './chromium';
import { example, sectorGraph } from './example';

const MARKUP = `</script><script>window.ran=1</script><img src=x onerror="window.ran=1"> <!-- 'a' & $&`;
const saved = (report) => join(scratch({ 'report.html': renderReport(report) }), 'report.html');

describe('the page', () => {
  it('has the same elements whatever the text', () => {
    const tags = (text) => renderReport(example(text)).split('<').length;
    const plain = tags('plain');
    const markup = fc.array(fc.constantFrom('<', '>', '"', "'", '&', '</script>', '<!--', '`', '${', 'a'));
    fc.assert(
      fc.property(markup, (parts) => tags(`a${parts.join('')}`) === plain),
      { numRuns: 10 },
    );
  });

  it('has no section for a part that is left out', () => {
    const { title, verdict, classes, models } = example('plain');
    const page = renderReport({ title, verdict, classes, models, learning: { history: [] }, groups: [] });
    expect(page.match(/<h2>.*?<\/h2>/g)).toEqual(['<h2>Models</h2>']);
    expect(page).not.toContain('Simulated data');
  });
});

describe('the graph', () => {
  it('is whole when it is small, less its isolated stocks', () => {
    const view = graphView(['a', 'b', 'c', 'd'], [[[0, 1]], [[1, 3]]]);
    expect(view.whole).toEqual({ stocks: 4, connected: 3, positive: 1, negative: 1 });
    const edges = view.edges.map(({ source, target, negative }) => [
      view.nodes[source].label,
      view.nodes[target].label,
      negative,
    ]);
    expect(edges.sort()).toEqual([
      ['a', 'b', false],
      ['b', 'd', true],
    ]);
  });

  it.each([2, 100, 1500])(
    'of 3,000 stocks in sectors of %d is thinned, says so, and leaves the page under 5 MB',
    (size) => {
      const graph = sectorGraph(3000, size);
      expect(graph.nodes.length).toBeGreaterThan(390);
      expect(new Set(graph.edges.flatMap(({ source, target }) => [source, target])).size).toBe(graph.nodes.length);
      expect(graph.nodes.some(({ label }) => Number(label.slice(1)) > 2900)).toBe(true);
      const page = renderReport({ ...example('plain'), graph });
      expect(page).toContain('The picture is thinned');
      expect(Buffer.byteLength(page)).toBeLessThan(5e6);
    },
  );
});

describe.skipIf(!hasChromium)('in Chromium', () => {
  it.each([1280, 360])('at %d pixels, begins with the verdict and draws every chart', async (width) => {
    const report = example(MARKUP);
    const opened = await openReport(saved(report), width);
    expect(await drawnCharts(opened)).toHaveLength(10);
    expect((await opened.page.innerText('body')).split('\n')[0]).toBe(report.verdict);
  });

  it('shows Chinese and Japanese, each marked as such', async () => {
    const { page } = await openReport(saved(example('plain')));
    expect(await page.innerText('li[lang=zh]')).toContain('中国平安上调全年业绩指引');
    expect(await page.innerText('li[lang=ja]')).toContain('トヨタ、通期予想を上方修正');
  });

  it('keeps markup as text, in tooltips too', async () => {
    const { page, problems } = await openReport(saved(example(MARKUP)));
    expect(await page.innerText('mark')).toBe(MARKUP);
    expect(await page.title()).toBe(MARKUP);

    for (const [section, target] of [
      ['#trading-simulation', '.chart'],
      ['#correlation-graph', 'path[fill="#1b2330"]'],
    ]) {
      const copies = async () => (await page.textContent(`${section} svg`)).split(MARKUP).length;
      const before = await copies();
      await page.locator(`${section} ${target}`).first().hover({ force: true });
      await expect.poll(copies, { timeout: 10_000 }).toBeGreaterThan(before);
    }
    expect(await page.evaluate(() => [window.ran, document.images.length])).toEqual([undefined, 0]);
    expect(problems).toEqual([]);
  });
});
