import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { scratch } from '../../../tools/testing/files';
import { encode } from './encode';
import { read, readPaths, shown } from './helpers';

const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url));

const ROWS = [
  ['2021-04-03T09:00:00', '平安银行发布年报', 1234.5],
  ['2021-04-13T15:30:05', 'She said "up", twice', 0.25],
];
const CSV =
  'time,text,price\n2021-04-03 09:00,平安银行发布年报,1234.5\n2021-04-13 15:30:05,"She said ""up"", twice",0.25\n';
const RECORDS = ROWS.map(([time, text, price]) => ({ time, text, price }));
const lines = (records) => records.map((record) => JSON.stringify(record)).join('\n');

describe('one table, saved in many ways', () => {
  it.each(
    Object.entries({
      CSV,
      'no last line end': CSV.trimEnd(),
      'BOM and CRLF': `\uFEFF${CSV.replaceAll('\n', '\r\n')}`,
      'CR alone': CSV.replaceAll('\n', '\r'),
      'UTF-16LE': Buffer.from(`\uFEFF${CSV}`, 'utf16le'),
      'UTF-16BE': Buffer.from(`\uFEFF${CSV}`, 'utf16le').swap16(),
      GBK: encode(CSV, 'gbk'),
      gzip: gzipSync(CSV),
      'unquoted TSV': ['time\ttext\tprice', ...ROWS.map((row) => row.join('\t'))].join('\n'),
      pipes: [' Time | TEXT | Price ', ...ROWS.map((row) => row.join(' | '))].join('\n'),
      'German Excel':
        'sep=;\ntime;text;price\n03.04.2021 09:00;平安银行发布年报;1.234,50\n13.04.2021 15:30:05;"She said ""up"", twice";0,25',
      'US Excel':
        'time,text,price\n4/3/21 9:00 AM,平安银行发布年报,"$1,234.50"\n4/13/21 3:30:05 PM,"She said ""up"", twice",.25',
      'titles, blank rows and a footer': `My export,,\n\n# by hand\n${CSV},,\nSource: a vendor\n`,
      'a repeated header': CSV.replace('1234.5\n', '1234.5\ntime,text,price\n'),
      'an index and spare columns': CSV.replace(/^(?=.)/gm, ',').replaceAll('\n', ',,\n'),
      'JSON Lines': lines(RECORDS),
      'JSON Lines whose records hold lists': lines(RECORDS.map((record) => ({ ...record, items: [{ a: 1 }] }))),
      'JSON Lines with CR alone': lines(RECORDS).replace('\n', '\r'),
      'a JSON list': JSON.stringify(RECORDS, null, 2),
      'a wrapped list': JSON.stringify({ status: 'ok', articles: RECORDS }),
      'wrapped records, gzipped': gzipSync(JSON.stringify({ Items: RECORDS.map((data) => ({ guid: 1, data })) })),
      'snappy Parquet': fixture('snappy.parquet'),
      'zstd Parquet, gzipped': gzipSync(fixture('zstd.parquet')),
      xlsx: fixture('book.xlsx'),
    }),
  )('%s', async (_, content) => {
    const { rows, account } = await read(content, { legacy: ['GB18030'] });
    expect(rows).toEqual(ROWS);
    expect(account).toMatchObject({ read: 2, dropped: [] });
  });

  it('keeps the types of Parquet', async () => {
    const { rows, records } = await read(fixture('typed.parquet'));
    expect(rows).toEqual([
      ['2021-04-03T09:00:00 0', '7203.T 6758.T', 1234.5],
      ['2021-04-13T15:30:05 0', '', 0.25],
    ]);
    expect(records.map((record) => record.text('day'))).toEqual(['2021-04-03', '']);
    expect(records[0].number('count')).toBe(2 ** 40);
  });

  it("joins a workbook's date and time cells, and says which sheet and title it passed over", async () => {
    const { records, account } = await read(fixture('book.xlsx'));
    expect(records.map((record) => shown(record.stamp('day', 'clock')))).toEqual(ROWS.map(([time]) => time));
    expect(account.notes.map(({ example }) => example.text).sort()).toEqual(['A title', 'Notes']);
  });
});

describe('encodings', () => {
  const table = (text, before = '') => `time,text\n${before}2021-01-05,${text}\n`;
  const western = { legacy: ['Shift_JIS', 'windows-1252', 'ISO-8859-1'] };
  const english = 'The café is one of the best in the nation and there is nothing for the others to do';
  const last = async (content, options) => (await read(content, options)).rows.at(-1)[1];

  it('tells Shift-JIS, Latin-1 and UTF-8 apart, however late the first accent comes', async () => {
    const filler = '2021-01-04,plain\n'.repeat(3000);
    expect(await last(encode(table('トヨタ自動車の決算'), 'shift_jis'), western)).toBe('トヨタ自動車の決算');
    expect(await last(Buffer.from(table(english, filler), 'latin1'), western)).toBe(english);
    expect(await last(table(english, filler), western)).toBe(english);
    expect(await last(table(english, filler.repeat(25)), western)).toBe(english);
  });

  it('takes the encoding that it is told, except for a file that is plainly Unicode', async () => {
    expect(await last(encode(table('トヨタ'), 'shift_jis'), { encoding: 'cp932', legacy: ['GB18030'] })).toBe('トヨタ');
    expect(await last(Buffer.from(table('up'), 'utf16le'), { encoding: 'utf-16le' })).toBe('up');
    expect(await last(table('平安银行发布年报'), { encoding: 'gbk' })).toBe('平安银行发布年报');
  });

  it('refuses bytes that it cannot decode, and a name that is no encoding', async () => {
    await expect(read(encode(table('平安银行'), 'gbk'))).rejects.toThrow(/not valid UTF-8.*data\.encoding/);
    await expect(read(table('up'), { encoding: 'klingon' })).rejects.toThrow('"klingon" is not an encoding');
  });
});

describe('what a column settles', () => {
  const dated = (...dates) => `time,text\n${dates.map((date) => `${date},x\n`).join('')}`;
  const first = async (content, options) => (await read(content, options)).rows[0];

  it('reads 03/04/2021 by the rest of its column, however far down', async () => {
    expect((await first(dated('03/04/2021', '13/04/2021')))[0]).toBe('2021-04-03');
    expect((await first(dated('03/04/2021', ...Array(90_000).fill('05/04/2021'), '04/13/2021')))[0]).toBe('2021-03-04');
  });

  it('reads it by the other files of the column', async () => {
    const { rows } = await readPaths(scratch({ a: dated('03/04/2021'), b: dated('13/04/2021') }));
    expect(rows[0][0]).toBe('2021-04-03');
  });

  it('refuses it by name where nothing tells, until dateFormat does', async () => {
    await expect(read(dated('03/04/2021'))).rejects.toThrow(
      /line 2: "03\/04\/2021" in column "time".*data\.dateFormat/,
    );
    expect((await first(dated('03/04/2021'), { dateFormat: '%m/%d/%Y' }))[0]).toBe('2021-03-04');
    expect((await first(dated('21/03/04'), { dateFormat: 'YY/MM/DD' }))[0]).toBe('2021-03-04');
  });

  it('refuses a column of both orders', async () => {
    await expect(read(dated('13/04/2021', '04/14/2021'))).rejects.toThrow(/line 3.*another order/);
  });

  it('reads 1.234 by the rest of the file, and refuses it where nothing tells', async () => {
    const table = 'time;text;price\n2021-01-04;x;1.234\n';
    expect((await first(`${table}2021-01-05;x;999,5`))[2]).toBe(1234);
    expect((await first(`${table}2021-01-05;x;0.5`))[2]).toBe(1.234);
    await expect(read(table)).rejects.toThrow(/"1.234" in column "price" is ambiguous/);
  });
});

describe('rows and headers that do not fit', () => {
  it('loses no row to a quote that is never closed', async () => {
    const texts = ['"Open quote', 'plain', '"Shut" it is', 'a 5" disk'];
    const { rows } = await read(`time\ttext\n${texts.map((text) => `2021-01-04\t${text}\n`).join('')}`);
    expect(rows.map(([, text]) => text)).toEqual(texts);
  });

  it('counts a broken row, with its line', async () => {
    const csv = await read('time,text\n2021-01-04,"two\nlines"\n2021-01-05,up, then down\n');
    expect(csv.account).toMatchObject({ read: 2, kept: 1, dropped: [{ count: 1, example: { line: 4 } }] });
    const json = await read(`${lines(RECORDS)}\n{"time": "2021-`);
    expect(json.account).toMatchObject({ read: 3, dropped: [{ reason: 'not a JSON record', example: { line: 3 } }] });
  });

  it('shows the mapping to write for an unknown header, and takes it', async () => {
    const table = CSV.replace('time,text', 'Wann,Was');
    await expect(read(table)).rejects.toThrow(/"Wann", "Was".*\n.*\n.*columns: \{ time: <its column>, text: <its/);
    expect((await read(table, { columns: { time: 'wann', text: ['Other', 'Was'] } })).rows).toEqual(ROWS);
  });

  it('names a first column that has no name, so that it can be mapped', async () => {
    const table = CSV.replace('time', '');
    await expect(read(table)).rejects.toThrow('Its columns are "Unnamed: 0", "text"');
    expect((await read(table, { columns: { time: 'Unnamed: 0' } })).rows).toEqual(ROWS);
  });

  it('refuses two columns of one name', async () => {
    await expect(read('time,text,Text\n')).rejects.toThrow('two columns named');
  });
});

describe('paths', () => {
  const folder = scratch({
    'a [1]/x.csv': CSV,
    'a [1]/deep/y.csv': CSV,
    'a [1]/README.md': '#',
    'a [1]/.DS_Store': '\0',
  });

  it.each([
    [['a [1]'], 2],
    [['a [1]/*.csv'], 1],
    [['a [1]/**/*.csv', 'a [1]/x.csv'], 2],
    [['*/deep'], 1],
  ])('%j has %i files', async (paths, files) => {
    const { account } = await readPaths(paths.map((path) => join(folder, path)));
    expect(account).toMatchObject({ files, read: 2 * files });
  });

  it.each(['none.csv', '*.tsv'])('refuses %s', async (path) => {
    await expect(readPaths(join(folder, path))).rejects.toThrow('no such file or folder');
  });
});
