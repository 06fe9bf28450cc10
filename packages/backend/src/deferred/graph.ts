import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Binding, FLOAT, INT32 } from '@openbell/ops/binding';
import { RULES } from './rules';
import type { Call, Program, Value } from './types';

/** The field of an AttrValue for each TF_AttrType that the rules' ops have. */
const FIELDS: Readonly<Record<number, string>> = { 1: 'i', 3: 'b', 4: 'type' };

const attributeText = ([key, value]: [string, string]): string => `attr { key: "${key}" value { ${value} } }`;
const nodeName = ({ name }: Value): string => name.split(':')[0];

function callText({ op, attributes, inputs, outputs }: Call): string {
  const { float = 'T', integer = [] } = RULES[op]?.types ?? {};
  const all = new Map<string, string>([
    // Keeps TensorFlow's optimizer from rewriting the op, and with it the rounding.
    ['_grappler_do_not_remove', 'b: true'],
    [float, `type: ${FLOAT}`],
    ...integer.map((key): [string, string] => [key, `type: ${INT32}`]),
    ...attributes.map(({ name, type, value }): [string, string] => [name, `${FIELDS[type]}: ${value}`]),
  ]);
  const fields = [...inputs.map(({ name }) => `input: "${name}"`), ...[...all].map(attributeText)];
  return `node { name: "${nodeName(outputs[0])}" op: "${op}" ${fields.join(' ')} }`;
}

const feedText = (feed: Value): string =>
  `node { name: "${nodeName(feed)}" op: "Placeholder" ${attributeText(['dtype', `type: ${feed.dtype}`])} }`;

export interface Graph {
  readonly calls: number;
  /** Runs the program on other feeds, of any shapes, and gives the handles of the fetches. */
  run(feeds: number[]): number[];
  dispose(): void;
}

const graphOf = (binding: Binding<number>, model: number, calls: number, inputs: string, outputs: string): Graph => ({
  calls,
  run: (handles) => binding.runSavedModel(model, handles, inputs, outputs).map(({ id }) => id),
  dispose: () => binding.deleteSavedModel(model),
});

/** Loads a program as a TensorFlow graph, unless that fails. The binding takes one only as a SavedModel's folder. */
export function loadGraph(binding: Binding<number>, { calls, feeds, fetches }: Program): Graph | undefined {
  const nodes = [...feeds.map(feedText), ...calls.map(callText)].join('\n');
  const text = `meta_graphs { meta_info_def { tags: "serve" } graph_def { ${nodes} versions { producer: 1000 } } }`;
  const [inputs, outputs] = [feeds, fetches].map((values) => values.map(({ name }) => name).join());
  let folder: string | undefined;
  try {
    folder = mkdtempSync(join(tmpdir(), 'openbell-graph-'));
    writeFileSync(join(folder, 'saved_model.pbtxt'), text);
    return graphOf(binding, binding.loadSavedModel(folder, 'serve'), calls.length, inputs, outputs);
  } catch {
    // A full or read-only disk costs only speed.
    return undefined;
  } finally {
    if (folder) rmSync(folder, { recursive: true });
  }
}
