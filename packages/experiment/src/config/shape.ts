import { z } from 'zod';

/** The part of JSON Schema that configs use. It drives tidying, messages and the reference page alike. */
export interface Shape {
  readonly type?: 'object' | 'array' | 'string' | 'number' | 'integer' | 'boolean';
  readonly description?: string;
  readonly default?: unknown;
  /** For a string: `date`, `path`, or `path-or-name`, which is a path if there is one. */
  readonly format?: string;
  readonly properties?: Readonly<Record<string, Shape>>;
  readonly required?: readonly string[];
  readonly items?: Shape;
  readonly minItems?: number;
  readonly maxItems?: number;
  readonly anyOf?: readonly Shape[];
  readonly enum?: readonly unknown[];
  readonly const?: unknown;
  readonly minimum?: number;
  readonly maximum?: number;
  readonly exclusiveMinimum?: number;
  readonly exclusiveMaximum?: number;
}

/** What a user may write, as JSON Schema. */
export function shapeOf(schema: z.ZodType): Shape {
  return z.toJSONSchema(schema, { io: 'input', target: 'draft-7' }) as Shape;
}

/** The forms that a value may take, with unions flattened. */
export function alternatives(shape: Shape): readonly Shape[] {
  return shape.anyOf?.flatMap(alternatives) ?? [shape];
}

/** The keys that may stand under a value, or under each entry of a list. */
export function childrenOf(shape: Shape): Readonly<Record<string, Shape>> {
  const forms = alternatives(shape).map((form) => form.items ?? form);
  return forms.find((form) => form.properties)?.properties ?? {};
}

/** Every key below `shape`, parents first, written `train.spl.start`. */
export function listKeys(shape: Shape, prefix = ''): { key: string; shape: Shape }[] {
  return Object.entries(childrenOf(shape)).flatMap(([name, child]) => [
    { key: prefix + name, shape: child },
    ...listKeys(child, `${prefix}${name}.`),
  ]);
}

/** What a value must be, in words: `a whole number from 1 to 4096`. */
export function describeShape(shape: Shape): string {
  if (shape.anyOf) return shape.anyOf.map(describeShape).join(', or ');
  if (shape.const !== undefined) return `\`${String(shape.const)}\``;
  if (shape.enum) return `${shape.enum.length > 1 ? 'one of ' : ''}${shape.enum.map((x) => `\`${x}\``).join(', ')}`;
  switch (shape.type) {
    case 'boolean':
      return '`true` or `false`';
    case 'integer':
      return `a whole number${describeRange(shape)}`;
    case 'number':
      return `a number${describeRange(shape)}`;
    case 'object':
      return 'a section of keys';
    case 'array':
      return `a list${shape.maxItems ? ` of ${shape.maxItems}` : ''}, each ${describeShape(shape.items ?? {})}`;
    default:
      return { date: 'a date written YYYY-MM-DD', path: 'a path' }[shape.format ?? ''] ?? 'text';
  }
}

function describeRange({ minimum, maximum, exclusiveMinimum, exclusiveMaximum }: Shape): string {
  const stated = (bound?: number): boolean => bound !== undefined && Math.abs(bound) < Number.MAX_SAFE_INTEGER;
  return [
    stated(minimum) ? ` from ${minimum}` : '',
    stated(exclusiveMinimum) ? ` above ${exclusiveMinimum}` : '',
    stated(maximum) ? ` up to ${maximum}` : '',
    stated(exclusiveMaximum) ? ` to below ${exclusiveMaximum}` : '',
  ].join('');
}
