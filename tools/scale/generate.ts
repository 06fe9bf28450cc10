import { writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { china } from '@openbell/data-china';
import { addDays, type Cell, type Day, isTradingDay, writeCsv } from '@openbell/market';
import { createRandom, type Random, shuffled } from '@openbell/ops/random';

/** The size of the data in Hu et al. (2018), where a third of the articles name a stock. */
const PAPER = { articles: 1_300_000, characters: 300, stocks: 2500, days: 750, dim: 500 };
const TITLE = 20;

export interface Scale {
  /** The share of the paper's articles and stocks. */
  readonly size: number;
  /** The share of the articles that name a company. */
  readonly linked: number;
}

interface Stock {
  readonly code: string;
  readonly name: string;
}

const pick = <T>(items: readonly T[], random: Random): T => items[Math.floor(random() * items.length)];

/** The 50,000 commonest words of jieba's dictionary, each about as often as it occurs there. */
function runningWords(): string[] {
  const fromText = createRequire(new URL('../../packages/text/package.json', import.meta.url));
  const { dict } = fromText('@node-rs/jieba/dict.js') as { dict: Buffer };
  const entries = Array.from(dict.toString().matchAll(/^(\p{Script=Han}+) (\d+)/gmu), ([, word, count]) => ({
    word,
    count: Number(count),
  }));
  const commonest = entries.sort((a, b) => b.count - a.count).slice(0, 50_000);
  return commonest.flatMap(({ word, count }) => new Array<string>(Math.ceil(count / 100)).fill(word));
}

function stocksOf(count: number, random: Random): Stock[] {
  const syllables = [...'华泰鑫隆盛达瑞恒兴宏润凯晟腾豪嘉锦翔'];
  const trades = ['科技', '股份', '银行', '药业', '能源', '电子', '地产', '证券', '重工', '传媒'];
  const names = syllables.flatMap((a) => syllables.flatMap((b) => trades.map((trade) => a + b + trade)));
  return shuffled(names, random)
    .slice(0, count)
    .map((name, k) => ({ name, code: k % 2 ? `${600_000 + k}.SH` : `${String(k + 1).padStart(6, '0')}.SZ` }));
}

function sessions(): Day[] {
  const days: Day[] = [];
  for (let day = '2014-03-03'; days.length < PAPER.days; day = addDays(day, 1)) {
    if (isTradingDay(china.exchange, day)) days.push(day);
  }
  return days;
}

function* prices(stocks: readonly Stock[], days: readonly Day[], random: Random): Generator<Cell[]> {
  const step = (price: number): number => Math.max(1, Math.round(price * (97 + 6 * random())) / 100);
  for (const { code } of stocks) {
    let close = 20;
    for (const day of days) {
      const [before, open] = [close, step(close)];
      close = step(open);
      yield [code, day.replaceAll('-', ''), open, close, before, 1 + Math.floor(random() * 1e6)];
    }
  }
}

function* news(scale: Scale, stocks: readonly Stock[], days: readonly Day[], random: Random): Generator<Cell[]> {
  const words = runningWords();
  const text = (start: string, length: number): string => {
    let sentence = start;
    while (sentence.length < length) sentence += random() < 0.1 ? '，' : pick(words, random);
    return sentence;
  };
  const first = Date.parse(days[0]);
  const span = Date.parse(days[days.length - 1]) - first;
  for (let k = 0; k < PAPER.articles * scale.size; k++) {
    const time = new Date(first + random() * span).toISOString().slice(0, 19).replace('T', ' ');
    // A few companies get much of the news, and one article in five names a second.
    const name = (): string => stocks[Math.floor(random() ** 2 * stocks.length)].name;
    const names = random() < scale.linked ? [name(), random() < 0.2 ? name() : ''] : ['', ''];
    yield [time, text(names[0], TITLE), text(names[1], PAPER.characters - TITLE)];
  }
}

/** A word2vec binary file, with a random vector for each word. */
function* vectors(random: Random): Generator<string | Uint8Array> {
  const words = new Set(runningWords());
  yield `${words.size} ${PAPER.dim}\n`;
  for (const word of words) {
    yield `${word} `;
    yield new Uint8Array(Float32Array.from({ length: PAPER.dim }, () => random() - 0.5).buffer);
  }
}

/** Writes a simulated market in Tushare's layouts: random words with no codes, out of order, and no signal. */
export async function generate(folder: string, scale: Scale): Promise<void> {
  const random = createRandom(1);
  const stocks = stocksOf(Math.round(PAPER.stocks * scale.size), random);
  const days = sessions();
  const members = stocks.map(({ code, name }) => [code, name]);
  await writeCsv(join(folder, 'universe.csv'), ['code', 'name'], members);
  const priceHeader = ['ts_code', 'trade_date', 'open', 'close', 'pre_close', 'vol'];
  await writeCsv(join(folder, 'prices.csv'), priceHeader, prices(stocks, days, random));
  await writeCsv(join(folder, 'news.csv'), ['datetime', 'title', 'content'], news(scale, stocks, days, random));
  await writeFile(join(folder, 'vectors.bin'), vectors(random));
  const data = { market: 'china', simulated: true, news: 'news.csv', prices: 'prices.csv', universe: 'universe.csv' };
  await writeFile(join(folder, 'config.json'), JSON.stringify({ data }));
}
