import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { afterAll, expect } from 'vitest';

const folders = (process.env.PATH ?? '').split(delimiter);
const executablePath = ['chromium', 'chromium-browser', 'google-chrome']
  .flatMap((name) => folders.map((folder) => join(folder, name)))
  .find((path) => existsSync(path));
const args = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

export const hasChromium = executablePath !== undefined;

let browser;
afterAll(() => browser?.close());

export const launched = async () => (browser ??= await chromium.launch({ executablePath, args }));

/** Opens a report. `problems` collects whatever it logs, throws or tries to fetch. */
export async function openReport(path, width = 1280) {
  const page = await (await launched()).newPage({ viewport: { width, height: 900 }, offline: true });
  const url = pathToFileURL(path).href;
  const problems = [];
  page.on('console', (message) => problems.push(message.text()));
  page.on('pageerror', (error) => problems.push(error.message));
  page.on('request', (request) => request.url() !== url && problems.push(`fetched ${request.url()}`));
  await page.goto(url);
  return { page, problems };
}

/** The captions of the charts in which some data is drawn. Fails if there is any other chart, or the page is too wide. */
export async function drawnCharts({ page, problems }) {
  const charts = await page.$$eval('.chart', (elements) =>
    elements.map((element) => {
      // The colours of the first series and of the graph's edges, which no axis has; the legend lies above the data.
      const marks = [...element.querySelectorAll('path[stroke="#2563c9"], path[fill="#2563c9"]')];
      const belowLegend = element.getBoundingClientRect().top + 28;
      const isDrawn = marks.some((mark) => mark.getBoundingClientRect().bottom > belowLegend);
      return { caption: element.getAttribute('aria-label'), isDrawn };
    }),
  );
  expect(charts.filter(({ isDrawn }) => !isDrawn)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBe(0);
  expect(await page.innerText('body')).not.toMatch(/NaN|undefined|Infinity|\bnull\b|\[object/);
  expect(problems).toEqual([]);
  return charts.map(({ caption }) => caption);
}
