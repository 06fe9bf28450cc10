import {
  type App,
  InputError,
  isSettings,
  listKeys,
  nearest,
  plainName,
  type Settings,
  type Shape,
  shortDigest,
  type SweepConfig,
} from '@openbell/experiment';
import { z } from 'zod';

/** The keys that leave the labels and the periods as they are, so that validation figures can be compared. */
const SEARCHABLE = /^(model\.|train\.(?!seed$)|data\.(vectors$|word2vec\.))/;
export const MOST_JOBS = 10_000;

const range = z.strictObject({ from: z.coerce.number(), to: z.coerce.number(), log: z.coerce.string().optional() });

/** The values that one key may take. */
type Axis = { readonly key: string } & ({ readonly values: readonly unknown[] } | { at(share: number): number });

/** The settings to try, each by key path: the whole grid, or `random` draws from it. */
export function listSettings(app: App, { grid, random }: SweepConfig, seed: number): Settings[] {
  const axes = [...new Map(readAxes(app, grid).map((axis) => [axis.key, axis])).values()];
  const size = axes.reduce((count, axis) => count * ('values' in axis ? axis.values.length : Infinity), 1);
  if (random && random < size) return draw(axes, random, seed);
  if (size > MOST_JOBS) {
    const cause = size === Infinity ? 'has a range' : `has ${size} settings, which is over ${MOST_JOBS}`;
    throw new InputError(`sweep.grid ${cause}. Set sweep.random to the number of settings to draw.`);
  }
  return axes.reduce<Settings[]>(
    (all, axis) =>
      all.flatMap((rest) => ('values' in axis ? axis.values : []).map((x) => ({ ...rest, [axis.key]: x }))),
    [{}],
  );
}

/** Each draw follows from the seed, its number and its key, so a larger search begins with the smaller one. */
function draw(axes: readonly Axis[], count: number, seed: number): Settings[] {
  const drawn = new Map<string, Settings>();
  for (let turn = 0; drawn.size < count && turn < 100 * count; turn++) {
    const entries = axes.map((axis) => {
      const share = parseInt(shortDigest([seed, turn, axis.key]), 16) / 2 ** 32;
      return [axis.key, 'values' in axis ? axis.values[Math.floor(share * axis.values.length)] : axis.at(share)];
    });
    drawn.set(JSON.stringify(entries), Object.fromEntries(entries));
  }
  return [...drawn.values()];
}

/** Keys may be written with dots or as sections. */
function readAxes(app: App, grid: Settings, prefix = ''): Axis[] {
  return Object.entries(grid).flatMap(([name, value]): Axis[] => {
    if (isSettings(value) && !('from' in value || 'to' in value)) return readAxes(app, value, `${prefix}${name}.`);
    const { key, shape } = findKey(app, prefix + name);
    if (isSettings(value)) return [{ key, at: readRange(key, value, shape) }];
    const values = typeof value === 'string' ? value.split(',') : Array.isArray(value) ? value : [value];
    if (values.length > 0) return [{ key, values }];
    throw new InputError(`sweep.grid: ${key} has no value. Give a list, or leave the key out.`);
  });
}

function findKey(app: App, written: string): { key: string; shape: Shape } {
  const keys = listKeys(app.shape).filter(({ shape }) => !shape.properties);
  const found = keys.find(({ key }) => plainName(key) === plainName(written));
  if (found && SEARCHABLE.test(found.key)) return found;
  if (found?.key === 'train.seed') throw new InputError('sweep.grid: seeds are averaged, not chosen. Set sweep.seeds.');
  const names = keys.map(({ key }) => key).filter((key) => SEARCHABLE.test(key));
  const close = !found && (names.find((key) => key.endsWith(`.${written}`)) ?? nearest(written, names));
  throw new InputError(
    `sweep.grid: ${found ? `${found.key} changes what is scored, so it cannot be searched` : `unknown key ${written}`}. ` +
      (close ? `Did you mean ${close}?` : 'Search keys of model, train and data.word2vec, or data.vectors.'),
  );
}

/** From a share between 0 and 1 to a value: a whole number where the key takes one, else three digits. */
function readRange(key: string, value: Settings, { type }: Shape): (share: number) => number {
  const { from = NaN, to = NaN, log = 'false' } = range.safeParse(value).data ?? {};
  const isLog = /^(true|yes|on)$/i.test(log);
  if (!(from < to) || (isLog ? from <= 0 : !/^(false|no|off)$/i.test(log))) {
    throw new InputError(
      `sweep.grid: ${key} is no range. Write { from: 0.0001, to: 0.01, log: true }, rising, and with log above 0.`,
    );
  }
  const end = type === 'integer' ? to + 1 : to;
  return (share) => {
    const x = isLog ? from * (end / from) ** share : from + share * (end - from);
    return type === 'integer' ? Math.floor(x) : Math.min(to, Math.max(from, Number(x.toPrecision(3))));
  };
}
