import { readFileSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { InputError } from '@openbell/market';
import { parseDocument, stringify } from 'yaml';
import type { z } from 'zod';
import type { App } from '../app';
import { nearest } from './nearest';
import type { Config } from './schema';
import { childrenOf, describeShape, type Shape } from './shape';
import { isSettings, merge, type Origin, type Settings, tidy } from './tidy';

const MAX_BYTES = 1 << 20;

/** Changes to a config, each written `key.path=value`. Their paths are relative to `folder`. */
export interface Overrides {
  readonly set?: readonly string[];
  /** By default the working folder. */
  readonly folder?: string;
}

/** Reads a YAML or JSON config. The result has every default filled in, and absolute paths. */
export function readConfig(app: App, path: string, overrides: Overrides = {}): Config {
  return resolveConfig(app, readSettings(path), { name: path, folder: dirname(resolve(path)) }, overrides);
}

/** Validates settings given as plain data. Resolving a resolved config changes nothing. */
export function resolveConfig(app: App, settings: unknown, origin: Origin, overrides: Overrides = {}): Config {
  const merged = applyOverrides(app, tidy(settings, app.shape, origin), overrides);
  const result = app.schema.safeParse(merged);
  if (result.success) return result.data;

  const [issue] = result.error.issues;
  const blamed = overrides.set?.findLast((text) => valueAt(changeOf(app, text, overrides), issue.path) !== undefined);
  throw new InputError(`${blamed ? `--set ${blamed}` : origin.name}: ${explain(issue, merged, app.shape)}`);
}

/** Tidy settings with the overrides laid on them. */
export function applyOverrides(app: App, settings: Settings, overrides: Overrides): Settings {
  const changes = (overrides.set ?? []).map((text) => changeOf(app, text, overrides));
  return [settings, ...changes].reduce(merge, {});
}

function changeOf(app: App, text: string, { folder = process.cwd() }: Overrides): Settings {
  return tidy(parseOverride(text), app.shape, { name: `--set ${text}`, folder });
}

/** A config file's content, not yet validated. */
export function readSettings(path: string): unknown {
  const file = statSync(path, { throwIfNoEntry: false });
  if (!file) throw new InputError(`${path}: there is no such config file. Check the path.`);
  if (file.isDirectory()) throw new InputError(`${path} is a folder. Give the YAML config file.`);
  if (file.size > MAX_BYTES) throw new InputError(`${path} is over 1 MB, so it is no config. Give the YAML file.`);
  return parseYaml(legacyHookDecode(readFileSync(path), 'utf-8'), path);
}

export function configToYaml(config: Config | Settings): string {
  return stringify(config, { lineWidth: 0, aliasDuplicateObjects: false });
}

function parseYaml(text: string, name: string): unknown {
  // Tabs and the spaces of word processors cannot indent YAML, but that is all they could be there for.
  const spaced = text
    .replace(/\r\n?/g, '\n')
    .replace(/[\u00a0\u202f]/g, ' ')
    .replace(/^[ \t\u3000]+/gm, (indent) => indent.replace(/[\t\u3000]/g, '  '));
  const document = parseDocument(spaced, { logLevel: 'silent', merge: true });
  const [error] = document.errors;
  const cause = error?.message.split('\n')[0].replace(/ at line \d+, column \d+:$/, '');
  const fix = 'Write `key: value`, indent the keys of a section alike, and put single quotes around odd values.';
  if (error) throw new InputError(`${name}, line ${error.linePos?.[0].line ?? 1}: not valid YAML. ${cause}. ${fix}`);
  try {
    return document.toJS();
  } catch (failure) {
    throw new InputError(`${name}: not valid YAML. ${(failure as Error).message}. ${fix}`);
  }
}

function parseOverride(text: string): Settings {
  const [, key, written] = /^([^=]+)=(.*)$/s.exec(text) ?? [];
  if (!key) throw new InputError(`--set ${text}: write it as key.path=value, such as train.epochs=5.`);
  // Anything but a list, a section, a quoted text or nothing is taken as typed, so that a path needs no quotes.
  const value = /^\s*([[{'"]|(null|~)?\s*$)/.test(written) ? parseYaml(written, `--set ${text}`) : written;
  return key.split('.').reduceRight((inner, name) => ({ [name]: inner }), value) as Settings;
}

function valueAt(settings: unknown, path: readonly PropertyKey[]): unknown {
  return path.reduce((value, key) => (value as Record<PropertyKey, unknown> | null)?.[key], settings);
}

function explain(issue: z.core.$ZodIssue, settings: Settings, root: Shape): string {
  const names = issue.path.filter((name) => typeof name === 'string');
  const key = names.join('.');
  if (issue.code === 'custom') return `${key} ${issue.message}`;

  const shape = names.reduce((parent, name) => childrenOf(parent)[name], root);
  const value = valueAt(settings, issue.path);
  if (value === undefined || value === null) {
    const wanted = shape.required?.join(', ') ?? describeShape(shape);
    return `${key} is missing. Give ${wanted}. ${shape.description}`;
  }
  const close = shape.enum && nearest(String(value), shape.enum.map(String));
  const shown = isSettings(value) ? 'a section' : JSON.stringify(value).slice(0, 80);
  return `${key} is ${shown}, but must be ${describeShape(shape)}. ${close ? `Did you mean ${close}?` : shape.description}`;
}
