import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { resolve } from 'node:path';
import { InputError } from '@openbell/market';
import { parseDay } from '@openbell/tables';
import { nearest } from './nearest';
import { alternatives, listKeys, type Shape } from './shape';

/** Where some settings came from. */
export interface Origin {
  /** How messages name it: a file, or `--set`. */
  readonly name: string;
  /** The folder that its paths are relative to. */
  readonly folder: string;
}

export type Settings = Record<string, unknown>;

export const isSettings = (value: unknown): value is Settings =>
  typeof value === 'object' && value !== null && !Array.isArray(value) && !(value instanceof Date);

/** Letter case and width, underscores, hyphens and spaces do not tell two names apart. */
export const plainName = (name: string): string =>
  name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s_-]/g, '');

const BOOLEANS = new Map([
  ...['true', 'yes', 'on'].map((word) => [word, true] as const),
  ...['false', 'no', 'off'].map((word) => [word, false] as const),
]);
const NUMBER = /^[+-]?(\d+(_\d{3})*\.?\d*|\.\d+)(e[+-]?\d+)?$/i;

/** A date in any spelling that has one reading, as `YYYY-MM-DD`. Other text comes back as it was. */
export const tidyDay = (text: string): string => parseDay(text.trim()) ?? text;

/** An absolute path, from one written with `~` or with Windows' separators too. */
export function tidyPath(text: string, folder: string): string {
  return resolve(folder, text.replaceAll('\\', '/').replace(/^~(?=\/|$)/, homedir()));
}

/**
 * Settings as people type them, in the schema's own spelling: its keys, its types and absolute paths.
 * An unknown key is refused here. A value that fits nowhere is left for the schema to refuse.
 */
export function tidy(settings: unknown, root: Shape, origin: Origin): Settings {
  function tidyValue(value: unknown, shape: Shape, path: string): unknown {
    if (value === null || value === undefined) return null;
    const forms = alternatives(shape);
    const section = forms.find((form) => form.properties);
    const list = forms.find((form) => form.items)?.items;
    if (section && isSettings(value)) return tidySection(value, section, `${path}.`);
    if (list && Array.isArray(value)) return value.map((item) => tidyValue(item, list, path));

    const text = value instanceof Date ? value.toJSON() : typeof value === 'object' ? undefined : String(value);
    const scalar = text === undefined ? undefined : tidyScalar(text.trim(), forms, origin.folder);
    if (scalar !== undefined) return scalar;
    if (!list) return value;
    return (text?.split(',') ?? [value]).map((item) => tidyValue(item, list, path));
  }

  function tidySection(section: Settings, shape: Shape, prefix: string): Settings {
    const known = Object.entries(shape.properties ?? {});
    const tidied: Settings = {};
    for (const [written, value] of Object.entries(section)) {
      const [name, child] = known.find(([key]) => plainName(key) === plainName(written)) ?? [];
      if (!name || !child) throw unknownKey(prefix, written, shape);
      if (name in tidied) throw new InputError(`${origin.name}: ${prefix}${name} is given twice. Keep one.`);
      tidied[name] = tidyValue(value, child, prefix + name);
    }
    return tidied;
  }

  function unknownKey(prefix: string, written: string, shape: Shape): InputError {
    const beside = Object.keys(shape.properties ?? {});
    const refusal = (fix: string): InputError =>
      new InputError(`${origin.name}: unknown key ${prefix}${written}. ${fix}`);
    const [outer, ...inner] = written.split('.');
    if (inner.length > 0) return refusal(`Write it as ${outer}: { ${inner.join('.')}: … }.`);

    const close = nearest(written, beside);
    const namesakes = listKeys(root).filter(({ key }) => plainName(key).split('.').at(-1) === plainName(written));
    const [elsewhere] = namesakes.map(({ key }) => key).sort((a, b) => a.split('.').length - b.split('.').length);
    const meant = elsewhere ?? (close && prefix + close);
    return refusal(meant ? `Did you mean ${meant}?` : `The keys there are ${beside.join(', ')}.`);
  }

  if (isSettings(settings)) return tidySection(settings, root, '');
  throw new InputError(
    `${origin.name} is not a config. It needs a data section such as: data: { market: tse, news: news.csv, prices: prices }`,
  );
}

/** The first of `forms` that `text` can be read as. */
function tidyScalar(text: string, forms: readonly Shape[], folder: string): unknown {
  for (const form of forms) {
    const choices = form.const === undefined ? form.enum : [form.const];
    if (form.type === 'boolean') {
      const truth = BOOLEANS.get(text.toLowerCase());
      if (truth !== undefined && (!choices || choices.includes(truth))) return truth;
    } else if (choices) {
      const choice = choices.find((name) => plainName(String(name)) === plainName(text));
      if (choice !== undefined) return choice;
    } else if (form.type === 'number' || form.type === 'integer') {
      if (NUMBER.test(text)) return Number(text.replaceAll('_', ''));
    } else if (form.format === 'date') {
      if (parseDay(text)) return parseDay(text);
    } else if (form.type === 'string') {
      const path = tidyPath(text, folder);
      return text && (form.format === 'path' || (form.format === 'path-or-name' && existsSync(path))) ? path : text;
    }
  }
  return undefined;
}

/** `over` laid on `under`, section by section. A null takes a key back to its default. */
export function merge(under: Settings, over: Settings): Settings {
  const merged = new Map(Object.entries(under));
  for (const [key, value] of Object.entries(over)) {
    const below = merged.get(key);
    if (value === null) merged.delete(key);
    else merged.set(key, isSettings(value) ? merge(isSettings(below) ? below : {}, value) : value);
  }
  return Object.fromEntries(merged);
}
