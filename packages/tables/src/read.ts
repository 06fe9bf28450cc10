import type { Ledger } from './account';
import type { EncodingOptions } from './bytes';
import { type DateOrder, dateOrderOf } from './cells/dates';
import { dateSpelling } from './cells/spelling';
import { InputError } from './errors';
import { listFiles, type Paths } from './files';
import type { Grid } from './grids/grid';
import { openGrids } from './grids/open';
import { type ColumnNames, headerKeys, type Layout, Recogniser } from './layout';
import { Table, type TableSettings } from './table';

/** What the user says that files leave open. */
export interface ReadOptions extends EncodingOptions {
  /** The user's names for columns, by role. */
  readonly columns?: Readonly<Record<string, ColumnNames>>;
  /** Such as `DD/MM/YYYY`. */
  readonly dateFormat?: string;
  /** Hears of each role that `columns` found a column for. */
  onMapped?(role: string): void;
}

/** What to read, and how to know it. */
export interface TableSource<L extends Layout> {
  readonly paths: Paths;
  /** The first that fits a header is taken, so the plainest comes last. */
  readonly layouts: readonly L[];
  readonly ledger: Ledger;
  /** The roles that hold dates, and those that hold numbers: how they are spelt is settled by the whole column. */
  readonly dates?: readonly string[];
  readonly numbers?: readonly string[];
  /** Whether to leave a file unopened. */
  skip?(file: string): boolean;
}

/** The tables in files, folders and globs: CSV, TSV, JSON, JSON Lines, Parquet and xlsx, with or without gzip. */
export async function* readTables<L extends Layout>(
  source: TableSource<L>,
  options: ReadOptions = {},
): AsyncGenerator<Table<L>> {
  const { ledger, dates = [], numbers = [] } = source;
  const recogniser = new Recogniser(source.layouts, options.columns);
  const listed = listFiles(source.paths);
  const files = listed.files.filter((file) => !source.skip?.(file));
  for (const file of listed.clutter) ledger.note('a file that is no table was passed over', { file }, '');

  const orders = new Map<string, DateOrder | undefined>();
  const settings: TableSettings<L> = {
    recogniser,
    ledger,
    dates,
    numbers,
    dateOrder: options.dateFormat === undefined ? undefined : dateOrderOf(options.dateFormat),
    async sharedOrder(header) {
      if (!orders.has(header.join())) orders.set(header.join(), await surveyOrder(header));
      return orders.get(header.join());
    },
  };

  const open = (file: string): Promise<Grid[]> =>
    openGrids(file, {
      ...options,
      isHeader: (cells) => recogniser.layoutOf(cells) !== undefined,
      impliedHeader: (cells) => source.layouts.map((layout) => layout.impliedHeader?.(file, cells)).find(Boolean),
    });

  /** A column that is cut into files, perhaps of one day each, is still one column. */
  async function surveyOrder(header: readonly string[]): Promise<DateOrder | undefined> {
    const found = new Set<DateOrder>();
    for (const file of files) {
      for (const grid of await open(file)) {
        const layout = grid.header.join() === header.join() && recogniser.layoutOf(header);
        const spelling = dateSpelling();
        if (layout) await new Table(file, layout, grid, settings).survey(spelling, dates);
        if (spelling.settled) found.add(spelling.styles[0]);
      }
    }
    return found.size === 1 ? [...found][0] : undefined;
  }

  function tableOf(file: string, layout: L, grid: Grid): Table<L> {
    const table = new Table(file, layout, grid, settings);
    for (const { line, cells } of grid.title) {
      ledger.note('a title, footnote or repeated header was passed over', { file, line }, cells.join(' '));
    }
    if (grid.encoding && !/^utf/i.test(grid.encoding)) {
      ledger.note(`a file was read as ${grid.encoding}; data.encoding changes that`, { file }, grid.header.join(' '));
    }
    for (const [role, column] of options.columns ? table.columns : []) {
      if (recogniser.mapped(role).includes(headerKeys(grid.header)[column])) options.onMapped?.(role);
    }
    return table;
  }

  for (const file of files) {
    const grids = (await open(file)).filter((grid) => grid.header.length > 0);
    const layouts = grids.map((grid) => recogniser.layoutOf(grid.header));
    const known = layouts.find(Boolean);
    if (grids.length > 0 && !known) throw new InputError(`${file} ${recogniser.advice(grids[0].header)}`);
    ledger.open(known?.name);
    if (!known) ledger.note('an empty file was passed over', { file }, '');
    for (const [at, grid] of grids.entries()) {
      const layout = layouts[at];
      if (layout) yield tableOf(file, layout, grid);
      else ledger.note('a sheet with other columns was passed over', { file }, grid.sheet ?? '');
    }
  }
}
