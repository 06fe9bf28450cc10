import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { type Exchange, type MarketAccount, type MarketData, type NewsItem, withHolidays } from '@openbell/market';
import { Cache, keyOf } from '@openbell/samples';
import type { DataConfig, MarketName } from '../config/data';
import type { Watch } from '../progress';
import { dataCacheFolder } from './cache-folder';
import { type ReadData, readData } from './load';
import { filesOf, locate, MARKETS, pathsOf } from './sources';

/** The packages whose code decides what files say. */
const READERS = ['tables', 'market', 'data-china', 'data-reuters-tse', 'data-stocknet'];
/** News is stored so many items at a time, so that it is never in memory twice. */
const BLOCK = 20_000;

/** All but the news and the exchanges, whose rules are functions. */
interface Head {
  readonly account: MarketAccount;
  readonly rest: Omit<MarketData, 'exchange' | 'news' | 'context'>;
  readonly context: readonly (Omit<MarketData['context'][number], 'exchange'> & { exchange: string })[];
  readonly blocks: number;
}

/** As `readData`, but from the cache when the same files were read before, by the same settings and code. */
export async function readStored(section: DataConfig, digests: object, watch: Watch): Promise<ReadData> {
  const cache = new Cache({ cache: join(dataCacheFolder(), 'markets') });
  const key = await keyFor(section, digests);
  const stored = restore(cache, key, section);
  if (stored) watch.onProgress?.({ type: 'read', account: stored.account });
  return stored ?? store(cache, key, await readData(section, watch));
}

async function keyFor(section: DataConfig, digests: object): Promise<string> {
  const unread = { vectors: undefined, word2vec: undefined, lead: undefined, protocol: undefined };
  const settings = { ...(await locate(section)), ...unread };
  // The name of a folder can be a stock's code, and the account names the files.
  const files = pathsOf(settings).flatMap(([key, paths]) => filesOf(key, paths));
  const { resolve } = createRequire(import.meta.url);
  const code = READERS.map((name) => join(dirname(resolve(`@openbell/${name}/package.json`)), 'dist/index.js'));
  const rules = [...code, MARKETS[section.market].lexicon ?? ''].filter((file) => existsSync(file));
  const inputs = JSON.stringify([settings, { ...digests, ...unread }, files, process.version]);
  return keyOf([inputs, ...rules.map((file) => readFileSync(file, 'utf8'))]);
}

const blockKey = (key: string, block: number): string => keyOf([key, String(block)]);

function store(cache: Cache, key: string, read: ReadData): ReadData {
  const { news, context, newsSpan, prices, universe, index, correlation } = read.data;
  const head: Head = {
    account: read.account,
    rest: { newsSpan, prices, universe, index, correlation },
    context: context.map((series) => ({ ...series, exchange: series.exchange.name })),
    blocks: Math.ceil(news.length / BLOCK),
  };
  for (let k = 0; k < head.blocks; k++) cache.write(blockKey(key, k), news.slice(k * BLOCK, (k + 1) * BLOCK));
  cache.write(key, head);
  return read;
}

function restore(cache: Cache, key: string, { market, holidays = [] }: DataConfig): ReadData | undefined {
  const head = cache.read<Head>(key);
  if (!head) return undefined;
  const news: NewsItem[] = [];
  for (let k = 0; k < head.blocks; k++) {
    const block = cache.read<NewsItem[]>(blockKey(key, k));
    if (!block) return undefined;
    news.push(...block);
  }
  const exchangeOf = (name: string): Exchange => withHolidays(MARKETS[name as MarketName].exchange, holidays);
  const context = head.context.map((series) => ({ ...series, exchange: exchangeOf(series.exchange) }));
  return { data: { ...head.rest, exchange: exchangeOf(market), news, context }, account: head.account };
}
