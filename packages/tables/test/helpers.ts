import { join } from 'node:path';
import { Ledger, readTables } from '@openbell/tables';
import { scratch } from '../../../tools/testing/files';

const roles = ['time', 'text', 'price', 'day', 'clock', 'count'];
const layout = {
  name: 'test',
  columns: Object.fromEntries(roles.map((role) => [role, role])),
  required: ['time', 'text'],
};

/** A stamp as text: the date, then any time, then any offset in hours. */
export function shown(stamp) {
  if (!stamp) return undefined;
  const wall = new Date(stamp.wall).toISOString().slice(0, stamp.timed ? 19 : 10);
  return stamp.offset === undefined ? wall : `${wall} ${stamp.offset / 3_600_000}`;
}

export async function readPaths(paths, options = {}) {
  const ledger = new Ledger('test');
  const records = [];
  for await (const table of readTables(
    { paths, layouts: [layout], ledger, dates: ['time'], numbers: ['price'] },
    options,
  )) {
    for await (const batch of table.batches()) records.push(...batch);
  }
  ledger.keep(records.length);
  const rows = records.map((record) => [shown(record.stamp('time')), record.text('text'), record.number('price')]);
  return { rows, records, account: ledger.account() };
}

export const read = (content, options) => readPaths(join(scratch({ table: content }), 'table'), options);
