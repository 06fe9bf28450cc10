// Writes docs/config.md and the JSON Schemas for editors from the apps' own schemas: pnpm exec tsx tools/config-docs.ts
import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { type App, describeShape, listKeys, type Shape } from '@openbell/experiment';
import { app as han } from '@openbell/han';
import { app as lstmRgcn } from '@openbell/lstm-rgcn';
import { format, resolveConfig } from 'prettier';

const APPS = [han, lstmRgcn];

const INTRODUCTION = `# The config

<!-- Written by tools/config-docs.ts from the schema. Change the schema, then run: pnpm exec tsx tools/config-docs.ts -->

A config is a YAML or JSON file. Only \`data.market\`, \`data.news\` and \`data.prices\` are required, and one \`data\`
section serves both apps.

\`\`\`yaml
data:
  market: tse
  news: news.tsv
  prices: prices/
  timezone: Asia/Tokyo
split: { validation: 2015-09-01, test: 2016-01-01 }
model: { hidden: 300 }
train: { epochs: 10, seed: 1 }
\`\`\`

- Paths in a config are relative to it. Paths on the command line, those in \`--set\` too, are relative to where you are.
- \`--set key.path=value\` overrides a key, and \`--set key.path=\` takes it back to its default.
- An unknown key is an error that names the nearest one. Letter case, underscores and hyphens in keys do not matter.
- Dates have the year first: \`2016-01-04\`, \`2016/1/4\` and \`20160104\` are the same day.
- \`RUN/config.yaml\` is a run's config with every default filled in, and can be trained on again.
- For completion in an editor, start the file with \`# yaml-language-server: $schema=PATH\`, where \`PATH\` leads to
  [han.schema.json](han.schema.json) or [lstm-rgcn.schema.json](lstm-rgcn.schema.json).
`;

const row = (...cells: string[]): string => `| ${cells.join(' | ')} |`;
const table = (header: string[], rows: string[]): string =>
  [row(...header), row(...header.map(() => '---')), ...rows].join('\n');

const defaultOf = (shape: Shape): string =>
  shape.default === undefined || shape.type === 'object' ? '' : `\`${String(shape.default)}\``;

/** One row for a key that the apps agree on in all but its default, and otherwise one for each app. */
function keyRows(key: string): string[] {
  const uses = APPS.flatMap(({ name, shape }) =>
    listKeys(shape).flatMap((entry) => (entry.key === key ? [{ name, shape: entry.shape }] : [])),
  );
  const kind = (shape: Shape): string =>
    key === 'model.name' ? 'see [Models](#models)' : describeShape(shape).replaceAll(', each a section of keys', '');
  const line = (label: string, shape: Shape, fallback: string): string =>
    row(label, kind(shape), fallback, shape.description ?? '');

  if (uses.length < APPS.length || new Set(uses.map(({ shape }) => shape.description)).size > 1) {
    return uses.map(({ name, shape }) => line(`\`${key}\` (${name})`, shape, defaultOf(shape)));
  }
  const agreed = new Set(uses.map(({ shape }) => defaultOf(shape))).size === 1;
  const each = uses.map(({ name, shape }) => `${defaultOf(shape)} (${name})`).join(', ');
  return [line(`\`${key}\``, uses[0].shape, agreed ? defaultOf(uses[0].shape) : each)];
}

function section(name: string, { description }: Shape): string {
  const keys = new Set(APPS.flatMap(({ shape }) => listKeys(shape).map(({ key }) => key)));
  const rows = [...keys].filter((key) => key.startsWith(`${name}.`)).flatMap(keyRows);
  return `## ${name}\n\n${description}\n\n${table(['key', 'value', 'default', 'meaning'], rows)}\n`;
}

function models({ name, models }: App): string {
  const rows = Object.entries(models).map(([model, { summary }]) => row(`\`${model}\``, summary));
  return `### ${name}\n\n${table(['name', 'what it is'], rows)}\n`;
}

/** The content of each generated file, by its absolute path. */
export async function configDocs(): Promise<Map<string, string>> {
  const page = [
    INTRODUCTION,
    ...Object.entries(han.shape.properties ?? {}).map(([name, shape]) => section(name, shape)),
    '## Models\n\nThe values of `model.name`, and of `compare --models`.\n',
    ...APPS.map(models),
  ];
  const schemas = APPS.map(({ name, shape }) => [`${name}.schema.json`, JSON.stringify(shape)]);
  const files = new Map<string, string>();
  for (const [name, text] of [['config.md', page.join('\n')], ...schemas]) {
    const filepath = fileURLToPath(new URL(`../docs/${name}`, import.meta.url));
    files.set(filepath, await format(text, { ...(await resolveConfig(filepath)), filepath }));
  }
  return files;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  for (const [path, text] of await configDocs()) writeFileSync(path, text);
}
