import { join } from 'node:path';
import { readMarket } from '@openbell/market';
import { realData, scratch } from '../../../tools/testing/files';

const SOURCES = ['news', 'prices', 'universe', 'index', 'correlation', 'lexicon'];

/** One of the real sample files. */
export const sample = (path) => ({ path: realData(`formats/${path}`) });

/** A price table with one day of each stock. */
export const pricesOf = (...codes) =>
  `date,code,open,close\n${codes.map((code) => `2021-01-04,${code},1,1\n`).join('')}`;

function place(source) {
  if (source.path) return source.path;
  const isContent = typeof source === 'string' || Buffer.isBuffer(source);
  return isContent ? join(scratch({ 'table.csv': source }), 'table.csv') : scratch(source);
}

/**
 * Reads a market whose sources are each a file's content, files by name, or `{ path }`. It may have no news.
 * `accounts` has each source's account by name, with its counts by reason, and each is made sure to add up.
 */
export async function read(market, given) {
  const sources = { ...(given.news ? {} : { news: 'time,headline\n', from: '1900-01-01' }), ...given };
  for (const key of SOURCES) if (sources[key]) sources[key] = place(sources[key]);
  const { data, account } = await readMarket(market, sources);
  const counts = (tallies) => Object.fromEntries(tallies.map(({ reason, count }) => [reason.split(/[:;]/)[0], count]));
  const accounts = account.sources.map((own) => {
    const settled = own.dropped.reduce((sum, { count }) => sum + count, own.kept);
    if (settled !== own.read) throw new Error(`${own.source}: ${own.read} rows read, but ${settled} accounted for`);
    return [own.source, { ...own, dropped: counts(own.dropped), notes: counts(own.notes) }];
  });
  return { ...data, splits: account.splits, accounts: Object.fromEntries(accounts) };
}

/** Each item's time in UTC, its codes and its headline. */
export const listed = (news) =>
  news.map(({ time, codes, headline }) => [new Date(time).toISOString().slice(0, 19), codes.join(' '), headline]);

/** A stock's adjusted open and close on a day. */
export function quote({ days, series }, code, day) {
  const { open, close } = series.get(code);
  return [open, close].map((prices) => Number(prices[days.indexOf(day)].toPrecision(12)));
}

/** A stock's returns from close to close, with NaN where there is none. */
export function returns({ series }, code) {
  const { close, jump } = series.get(code);
  return [...close].map((price, t) => (jump[t] ? NaN : Number((price / close[t - 1] - 1).toFixed(6)) + 0)).slice(1);
}
