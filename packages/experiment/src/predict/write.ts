import { mkdir, readFile, stat } from 'node:fs/promises';
import { dirname } from 'node:path';
import { InputError } from '@openbell/market';
import { writeWhole } from '../folder/atomic';
import { type Forecast, forecastCsv } from './forecast';

/** How a forecast's CSV begins, also once a spreadsheet has saved it. An empty file holds nothing to lose. */
const EARLIER = /^$|^\W*date\W+rank\W+code\b/;
const MOST_BYTES = 2 ** 26;

/** Writes the table as a CSV file that appears whole. It replaces an earlier forecast, and no other file. */
export async function writeForecast(path: string, forecast: Forecast): Promise<void> {
  const there = await stat(path).catch(() => undefined);
  if (there && !(there.isFile() && there.size < MOST_BYTES && EARLIER.test(await readFile(path, 'utf8')))) {
    throw new InputError(`${path} is there already, and is no forecast. Give --csv another file.`);
  }
  await mkdir(dirname(path), { recursive: true });
  await writeWhole(path, forecastCsv(forecast));
}
