import type { DateOrder } from './cells/dates';

/** A column's name, or several to try in turn. */
export type ColumnNames = string | readonly string[];

/** How one kind of table is known, and which of its columns have which role. */
export interface Layout {
  readonly name: string;
  /** By role. Case, spaces, underscores and a unit such as `(USD)` in a name do not matter. */
  readonly columns: Readonly<Record<string, ColumnNames>>;
  /** The roles without which a header is not of this layout. */
  readonly required: readonly string[];
  /** Other columns that it always has, which tell it from its neighbours. */
  readonly signature?: readonly string[];
  /** It has no named column beyond its signature. */
  readonly exact?: boolean;
  readonly dateOrder?: DateOrder;
  /** The header that a file has left out, if these cells are one of its rows. */
  impliedHeader?(file: string, cells: readonly string[]): readonly string[] | undefined;
}

/** A column's name as names are compared. */
export function columnKey(name: string): string {
  return name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s_\-.*<>#"']|\((?:元|股|手|円|株|cny|jpy|usd)\)/g, '');
}

/** What pandas calls an index that has no name. It lets `data.columns` map one. */
const UNNAMED = 'Unnamed: 0';
const namesIn = (header: readonly string[]): string[] => header.map((name, at) => name.trim() || (at ? '' : UNNAMED));

/** The keys of a header's columns. */
export const headerKeys = (header: readonly string[]): string[] => namesIn(header).map(columnKey);

const keysOf = (names: ColumnNames = []): string[] => [names].flat().map(columnKey);

/** Tells a header's layout. The user's own names for the columns come before each layout's. */
export class Recogniser<L extends Layout> {
  private readonly keys = new Map<L, Map<string, readonly string[]>>();
  private readonly known = new Map<string, L>();

  constructor(
    readonly layouts: readonly L[],
    private readonly mapping: Readonly<Record<string, ColumnNames>> = {},
  ) {
    const roles = new Set(layouts.flatMap((layout) => Object.keys(layout.columns)));
    for (const layout of layouts) {
      const byRole = [...roles].map((role) => [role, [...this.mapped(role), ...keysOf(layout.columns[role])]] as const);
      this.keys.set(layout, new Map(byRole));
    }
  }

  /** The user's names for a role. */
  mapped(role: string): string[] {
    return Object.entries(this.mapping).flatMap(([key, names]) =>
      columnKey(key) === columnKey(role) ? keysOf(names) : [],
    );
  }

  /** The first layout that the header fits. */
  layoutOf(header: readonly string[]): L | undefined {
    const id = header.join('\n');
    if (this.known.has(id)) return this.known.get(id);
    const keys = new Set(headerKeys(header).filter(Boolean));
    const named = keys.size - Number(keys.has(columnKey(UNNAMED)));
    const layout = this.layouts.find(
      (layout) =>
        keysOf(layout.signature).every((key) => keys.has(key)) &&
        (!layout.exact || named === layout.signature?.length) &&
        layout.required.every((role) => this.names(layout, role).some((key) => keys.has(key))),
    );
    if (layout) this.known.set(id, layout);
    return layout;
  }

  /** The position of each role that the header has. */
  columnsOf(layout: L, header: readonly string[]): Map<string, number> {
    const keys = headerKeys(header);
    const columns = new Map<string, number>();
    for (const [role, names] of this.keys.get(layout) ?? []) {
      const name = names.find((key) => keys.includes(key));
      if (name !== undefined) columns.set(role, keys.indexOf(name));
    }
    return columns;
  }

  /** What to tell the user of a header that fits no layout: the mapping that makes it fit the last, plainest one. */
  advice(header: readonly string[]): string {
    const plain = this.layouts[this.layouts.length - 1];
    const found = this.columnsOf(plain, header);
    const missing = plain.required.filter((role) => !found.has(role));
    const optional = Object.keys(plain.columns).filter((role) => !found.has(role) && !missing.includes(role));
    const names = namesIn(header)
      .slice(0, 40)
      .map((name) => JSON.stringify(name.slice(0, 40)));
    return (
      `has no column for ${missing.join(' or ')}. Its columns are ${names.join(', ')}. ` +
      `Say in the config which is which:\n  data:\n    columns: { ${missing.map((role) => `${role}: <its column>`).join(', ')} }` +
      (optional.length > 0 ? `\nYou can also map ${optional.join(', ')}.` : '')
    );
  }

  private names(layout: L, role: string): readonly string[] {
    return this.keys.get(layout)?.get(role) ?? [];
  }
}
