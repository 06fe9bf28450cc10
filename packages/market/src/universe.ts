import {
  describePlace,
  detach,
  InputError,
  type Ledger,
  type Paths,
  readTables,
  type TableRecord,
} from '@openbell/tables';
import type { Names } from './names';
import { plainUniverse } from './plain';
import { compareText, localDay, oneLine, type Reading, requireRows } from './reading';
import type { Code, Day, Member } from './types';

interface Entry {
  readonly name: string;
  readonly from?: Day;
  readonly to?: Day;
}

const OPEN_END = /^(|nat|nan|none|null|n\/a|-+|now|present)$/i;

/** A misread date would put a stock in or out on the wrong days, so it is refused, not dropped. */
function spellOf(record: TableRecord, timezone: string): Pick<Entry, 'from' | 'to'> {
  const spell: { from?: Day; to?: Day } = {};
  for (const role of ['from', 'to'] as const) {
    if (OPEN_END.test(record.text(role))) continue;
    const stamp = record.stamp(role);
    if (!stamp) {
      throw new InputError(
        `${describePlace(record)}: "${record.text(role)}" is not a date. Write ${role} as YYYY-MM-DD, or leave it empty.`,
      );
    }
    spell[role] = localDay(stamp, timezone);
  }
  if (spell.from && spell.to && spell.from > spell.to) {
    throw new InputError(
      `${describePlace(record)}: from (${spell.from}) is after to (${spell.to}). Swap or mend them.`,
    );
  }
  return spell;
}

const spellKey = ({ from = '', to = 'open' }: Entry): string => `${from} ${to}`;

/** A stock goes by the name of its latest spell. */
function memberOf(entries: Entry[]): Member {
  entries.sort((a, b) => compareText(spellKey(a), spellKey(b)) || compareText(a.name, b.name));
  const spells = new Map(entries.map((entry) => [spellKey(entry), { from: entry.from, to: entry.to }]));
  return { name: entries.findLast((entry) => entry.name)?.name, spells: [...spells.values()] };
}

/** The members, in the order of their codes. Their names and aliases go to `names`. */
export async function readUniverse(
  { market, options }: Reading,
  paths: Paths,
  names: Names,
  ledger: Ledger,
): Promise<Map<Code, Member>> {
  const { exchange } = market;
  const layouts = [...(market.universes ?? []), plainUniverse(exchange)];
  const entries = new Map<Code, Entry[]>();
  for await (const table of readTables({ paths, layouts, ledger, dates: ['from', 'to'] }, options)) {
    if (table.has('asOf')) ledger.note("one day's members: stocks that left before then are missing", table, '');
    for await (const records of table.batches()) {
      for (const record of records) {
        const code = exchange.code(record.text('code'));
        if (!code) {
          ledger.drop('no code of this market', record, String(record));
          continue;
        }
        const name = detach(oneLine(record.text('name')));
        for (const known of [name, ...record.text('aliases').split(/[|;,；，、]/)]) names.add(known.trim(), code);
        if (!entries.has(code)) entries.set(code, []);
        entries.get(code)?.push({ name, ...spellOf(record, exchange.timezone) });
        ledger.keep();
      }
    }
  }
  requireRows(ledger);
  return new Map([...entries].sort(([a], [b]) => compareText(a, b)).map(([code, own]) => [code, memberOf(own)]));
}
