import { InputError } from '../errors';
import { unreadable } from '../files';
import { LIMITS } from '../limits';
import { type Row, rowTooLong } from '../splitter';
import { cellText, type Grid, type HeaderRules } from './grid';

/** A record, or the text of a line that is not JSON. */
type Parsed = { line: number; value: unknown };

/** The key under which a document keeps its records. */
const WRAPPER = /"(data|items|daily_quotes|records|rows|results|news|articles)"\s*:\s*\[\s*[{\]]/i;

export const looksLikeJson = (start: string): boolean => /^\s*(\{\s*["}]|\[\s*[{\]])/.test(start);

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

function parseLine(source: string): unknown {
  try {
    return JSON.parse(source);
  } catch {
    return source;
  }
}

async function* jsonLines(file: string, text: AsyncIterable<string>): AsyncGenerator<Parsed[]> {
  let rest = '';
  let line = 0;
  const parse = (source: string): Parsed[] => {
    line++;
    return source.trim() ? [{ line, value: parseLine(source) }] : [];
  };
  for await (const chunk of text) {
    const lines = chunk.split('\n');
    lines[0] = rest + lines[0];
    rest = lines.pop() ?? '';
    if (rest.length > LIMITS.row) throw rowTooLong(file, line + 1);
    yield lines.flatMap(parse);
  }
  yield parse(rest);
}

async function* jsonDocument(file: string, text: AsyncIterable<string>, path: string): AsyncGenerator<Parsed[]> {
  const { JSONParser } = await import('@streamparser/json');
  const parser = new JSONParser({ paths: [path], keepStack: false, separator: '' });
  const parsed: Parsed[] = [];
  let line = 0;
  let sinceRecord = 0;
  parser.onValue = ({ value }): void => {
    parsed.push({ line: ++line, value });
    sinceRecord = 0;
  };
  try {
    for await (const chunk of text) {
      if ((sinceRecord += chunk.length) > LIMITS.row) throw rowTooLong(file, line + 1);
      parser.write(chunk);
      yield parsed.splice(0);
    }
    if (!parser.isEnded) parser.end();
  } catch (error) {
    throw unreadable(file, error, 'It is not valid JSON, or is cut short: export it again.');
  }
}

/** Where a document's records are, or `undefined` for JSON Lines. */
function recordPath(start: string, rules: HeaderRules): string | undefined {
  if (start.trimStart().startsWith('[')) return '$.*';
  const wrapper = WRAPPER.exec(start);
  // A record may have a list of its own under such a key.
  const first = parseLine(start.trimStart().split('\n', 1)[0]);
  if (wrapper && !(isObject(first) && rules.isHeader(Object.keys(first)))) return `$.${wrapper[1]}.*`;
  return /^\s*\{\s*\n/.test(start) ? '$' : undefined;
}

/** JSON Lines, a list of records, or an object that holds such a list. Each is streamed. */
export async function jsonGrid(
  file: string,
  start: string,
  text: () => AsyncIterable<string>,
  rules: HeaderRules,
): Promise<Grid> {
  const path = recordPath(start, rules);
  const header: string[] = [];
  const columns = new Map<string, number>();

  function toRow({ line, value }: Parsed): Row {
    if (!isObject(value)) return { line, cells: [cellText(value)], broken: true };
    const record = isObject(value.data) ? value.data : value;
    if (line === 1 && Object.keys(record).length > 1 && Object.values(record).every(isObject)) {
      throw new InputError(`${file} holds columns, not records. Export it with to_json(orient="records").`);
    }
    const cells: string[] = [];
    for (const key in record) {
      let column = columns.get(key);
      if (column === undefined) columns.set(key, (column = header.push(key) - 1));
      cells[column] = cellText(record[key]);
    }
    return { line, cells };
  }

  async function* batches(): AsyncGenerator<Row[]> {
    for await (const parsed of path ? jsonDocument(file, text(), path) : jsonLines(file, text())) {
      yield parsed.map(toRow);
    }
  }

  // The first records give the header.
  let broken = false;
  for await (const rows of batches()) {
    if (header.length > 0) break;
    broken ||= rows.some((row) => row.broken);
  }
  if (broken && header.length === 0) {
    throw new InputError(
      `${file} has no JSON record that can be read. Write one object on each line, or a list of them.`,
    );
  }
  return { title: [], header, batches };
}
