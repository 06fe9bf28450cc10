import { basename, dirname } from 'node:path';
import { detach, stemOf, type Table, type TableRecord } from '@openbell/tables';
import type { Market, NewsFormat } from '../formats';
import type { Names } from '../names';
import type { Code } from '../types';
import { Linker } from './linker';
import { cellOf } from './text';

/** How many cells and lists of codes are remembered, so that rows about the same stocks share one array. */
const REMEMBERED = 200_000;
const NONE: readonly Code[] = [];
const BLANK = /^(|\[\]|nan?|none|null|n\/a|-)$/i;
/** What may stand between stocks, tried in turn, since a name may hold commas and spaces. */
const SEPARATORS = [/[;|；、[\]"]/, /[,，']/, /\s+/];

/** Says which stocks each row of news is about. */
export class Subjects {
  private readonly linker: Linker;
  private readonly byCell = new Map<string, readonly Code[]>();
  private readonly lists = new Map<string, readonly Code[]>();

  constructor(
    private readonly market: Market,
    private readonly names: Names,
    /** Whether the prices or the universe have this stock. */
    private readonly isKnown: (code: Code) => boolean,
  ) {
    this.linker = new Linker(market, names);
  }

  /** The stocks that a table with no codes is about by the name of its folder or file, if that says. */
  ofPath(table: Table<NewsFormat>): readonly Code[] | undefined {
    if (table.has('codes')) return undefined;
    const { subject } = table.layout;
    const folder = basename(dirname(table.file));
    if (subject === 'folder') return this.ofCell(folder);
    const stem = subject === 'file' ? stemOf(table.file).toUpperCase() : stemOf(table.file);
    // Years, months and words such as `all` are also codes.
    const plausible = [stem, folder].filter((name) => !/^(\d{1,3}|(19|20)\d\d|[a-zA-Z]*[a-z])$/.test(name));
    const code = plausible.map((name) => this.one(name)).find((code) => code && this.isKnown(code));
    return code ? this.shared([code]) : undefined;
  }

  ofRow(record: TableRecord, format: NewsFormat, headline: string, body: string): readonly Code[] {
    const cell = cellOf(record, format, 'codes');
    const blank = BLANK.test(cell) && !this.isKnown(cell);
    const codes = blank ? NONE : this.ofCell(cell);
    if (codes.length > 0 || format.subject === 'tags' || !(blank || format.subject === 'query')) return codes;
    return this.shared(this.linker.link(headline, body));
  }

  /** The one array with these codes, which are sorted. */
  shared(codes: readonly Code[]): readonly Code[] {
    const key = codes.join();
    const known = this.lists.get(key);
    if (known) return known;
    if (this.lists.size < REMEMBERED) this.lists.set(key, codes);
    return codes;
  }

  /** `Apple` has the look of a ticker, so a name goes before a code that no file has. */
  private one(text: string): Code | undefined {
    const code = this.market.exchange.code(text);
    return code && this.isKnown(code) ? code : (this.names.codeOf(text) ?? code);
  }

  private several(text: string, level = 0): Code[] {
    const code = text.length < 200 && this.one(text);
    if (code) return [code];
    return level < SEPARATORS.length
      ? text.split(SEPARATORS[level]).flatMap((part) => this.several(part, level + 1))
      : [];
  }

  private ofCell(cell: string): readonly Code[] {
    if (!cell) return NONE;
    let codes = this.byCell.get(cell);
    if (codes) return codes;
    codes = this.shared([...new Set(this.several(cell))].sort());
    if (this.byCell.size < REMEMBERED && cell.length < 100) this.byCell.set(detach(cell), codes);
    return codes;
  }
}
