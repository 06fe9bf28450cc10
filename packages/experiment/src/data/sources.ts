import { china } from '@openbell/data-china';
import { tse } from '@openbell/data-reuters-tse';
import { us } from '@openbell/data-stocknet';
import { InputError, type Market, type Paths, type Sources } from '@openbell/market';
import { listFiles } from '@openbell/tables';
import type { DataConfig, MarketName } from '../config/data';
import { unpacked } from './archive';

export const MARKETS: Readonly<Record<MarketName, Market>> = { tse, china, us };

/** The keys of `data` that name one file, and those that name any number. */
const FILE_KEYS = ['correlation', 'lexicon', 'vectors'] as const;
const PATHS_KEYS = ['news', 'prices', 'universe', 'index'] as const;

/** Every key of `data` that names files, with its paths. */
export function pathsOf(data: Partial<DataConfig>): [key: string, paths: Paths][] {
  return [
    ...[...PATHS_KEYS, ...FILE_KEYS].flatMap((key): [string, Paths][] => (data[key] ? [[key, data[key]]] : [])),
    ...(data.context ?? []).map(({ prices }): [string, Paths] => ['context', prices]),
  ];
}

/** The files that a key of `data` names. A missing one is refused by that key. */
export function filesOf(key: string, paths: Paths): string[] {
  try {
    return listFiles(paths).files;
  } catch (error) {
    throw error instanceof InputError ? new InputError(`data.${key}: ${error.message}`) : error;
  }
}

/** The section with each path that lies inside a packed data set pointed at its unpacked copy. */
export async function locate(data: DataConfig): Promise<DataConfig> {
  const located = { ...data };
  for (const key of PATHS_KEYS) {
    const paths: string[] = [];
    for (const path of [data[key] ?? []].flat()) paths.push(await unpacked(path));
    if (paths.length > 0) located[key] = paths;
  }
  return located;
}

export function sourcesOf(data: DataConfig): Sources {
  return {
    ...data,
    columns: data.columns as Sources['columns'],
    context: data.context?.map(({ prices, market }) => ({ prices, market: MARKETS[market] })),
  };
}
