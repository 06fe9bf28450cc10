import { detach, type Ledger, readTables, type Table, type TableRecord } from '@openbell/tables';
import { addDays } from '../days';
import type { NewsFormat } from '../formats';
import { Names } from '../names';
import { plainNews } from '../plain';
import { dayInName, isFileOutside, OUT_OF_BOUNDS, type Reading } from '../reading';
import type { Sources } from '../sources';
import type { Code, Instant, MarketData, Member } from '../types';
import { endOfDay } from '../zones';
import type { Subjects } from './subjects';
import { cellOf, textOf } from './text';
import { stampOf, TableClock } from './times';
import { topicFilter } from './topics';
import type { Draft } from './versions';

/** What decides which rows are kept. */
export interface NewsScope {
  readonly subjects: Subjects;
  readonly universe?: ReadonlyMap<Code, Member>;
  readonly ledger: Ledger;
}

export interface NewsRows {
  readonly drafts: Draft[];
  readonly span: MarketData['newsSpan'];
  /** From rows that give both a name and a code. They name price files, and never link other news. */
  readonly names: Names;
}

/** Reads the news files, and drops the rows that can be judged alone. */
export async function readNewsRows(reading: Reading, sources: Sources, scope: NewsScope): Promise<NewsRows> {
  const reader = new NewsReader(reading, sources, scope, await topicFilter(reading.market, sources));
  const source = {
    paths: sources.news,
    layouts: [...(reading.market.news ?? []), ...plainNews],
    ledger: scope.ledger,
    dates: ['time', 'clock'],
    skip: (file: string) => reader.skips(file),
  };
  for await (const table of readTables(source, reading.options)) await reader.read(table);
  return { drafts: reader.drafts, span: reader.span(), names: reader.names };
}

class NewsReader {
  readonly drafts: Draft[] = [];
  readonly names = new Names();
  private readonly zone: string;
  private readonly earliest: Instant;
  private readonly latest: Instant;
  private first = Infinity;
  private last = -Infinity;

  constructor(
    private readonly reading: Reading,
    private readonly sources: Sources,
    private readonly scope: NewsScope,
    private readonly hasTopic: (headline: string) => boolean,
  ) {
    const { from, to } = reading.bounds;
    this.zone = reading.market.exchange.timezone;
    this.earliest = from ? endOfDay(addDays(from, -1), this.zone) + 1 : -Infinity;
    this.latest = to ? endOfDay(to, this.zone) : Infinity;
  }

  /** A file that is left unopened still shows that the news covers its day. */
  skips(file: string): boolean {
    const day = isFileOutside(this.reading.bounds, file) && dayInName(file);
    if (day) this.cover(endOfDay(day, this.zone));
    return Boolean(day);
  }

  /** It starts and ends no later than the bounds do. If all news is older than they are, it is that last time. */
  span(): MarketData['newsSpan'] {
    if (this.first > this.latest || this.first > this.last) return undefined;
    const last = Math.min(this.last, this.latest);
    return { first: Math.min(Math.max(this.first, this.earliest), last), last };
  }

  async read(table: Table<NewsFormat>): Promise<void> {
    const { ledger, subjects } = this.scope;
    const clock = new TableClock(table, this.zone, this.sources.timezone);
    const pathCodes = subjects.ofPath(table);
    for await (const records of table.batches()) {
      const stamps = records.map(stampOf);
      await clock.prepare(stamps);
      records.forEach((record, at) => {
        const stamp = stamps[at];
        if (!stamp) {
          const text = `${record.text('time')} ${record.text('clock')}`.trim();
          return ledger.drop(text ? 'its time cannot be read' : 'no time', record, text || String(record));
        }
        const time = clock.instant(stamp, record);
        this.cover(time);
        const outcome = this.draft(record, table.layout, { time, dateOnly: clock.isDateOnly(stamp) }, pathCodes);
        if (typeof outcome !== 'string') this.drafts.push(outcome);
        else ledger.drop(outcome, record, record.text('headline') || record.text('body') || String(record));
      });
    }
  }

  private cover(time: Instant): void {
    this.first = Math.min(this.first, time);
    this.last = Math.max(this.last, time);
  }

  /** The row as a draft, or the reason to drop it. */
  private draft(
    record: TableRecord,
    format: NewsFormat,
    { time, dateOnly }: Pick<Draft, 'time' | 'dateOnly'>,
    pathCodes?: readonly Code[],
  ): Draft | string {
    const { subjects, universe } = this.scope;
    const { market } = this.reading;
    const name = record.text('name');
    const named = name && market.exchange.code(record.text('codes'));
    if (named) this.names.add(name, named);
    if (time < this.earliest || time > this.latest) return OUT_OF_BOUNDS;
    if (format.test?.test(record.text('product'))) return 'a test message';
    if (this.isForeign(record, format)) return 'in another language than data.language';

    const id = cellOf(record, format, 'story');
    const deleted = id !== '' && format.deletion?.test(record.text('status'));
    const { headline, body } = deleted ? { headline: '', body: '' } : textOf(record, format, market);
    const addition = body || deleted ? '' : record.text('addition');
    if (!headline && !(id && (deleted || body || addition))) return 'no text';
    if (headline && !this.hasTopic(headline)) return 'no keyword of data.topics';

    const all = pathCodes ?? subjects.ofRow(record, format, headline, body);
    const isMember = (code: Code): boolean => universe?.has(code) ?? true;
    const codes = all.every(isMember) ? all : subjects.shared(all.filter(isMember));
    // A row with no headline changes an earlier version, and may leave it to that to name the stocks.
    if (headline && all.length === 0) return noStockReason(record);
    if (headline && codes.length === 0) return 'its stocks are not in the universe';
    return {
      file: record.file,
      line: record.line,
      time,
      codes,
      headline: detach(headline),
      body: detach(body || addition),
      id: detach(id),
      kind: deleted ? 'deletion' : addition && format.appending?.test(record.text('status')) ? 'addition' : 'version',
      dateOnly,
    };
  }

  private isForeign(record: TableRecord, format: NewsFormat): boolean {
    const wanted = (this.sources.language ?? format.language)?.toLowerCase();
    if (wanted === undefined) return false;
    const language = record.text('language').toLowerCase();
    return language !== '' && language !== wanted && !language.startsWith(`${wanted}-`);
  }
}

function noStockReason(record: TableRecord): string {
  return record.text('codes')
    ? 'none of its codes is of this market'
    : 'no code, and no known name in its text: map codes in data.columns, or give names in data.universe';
}
