import { readBytes } from './bytes';
import { InputError, LIMITS } from './limits';
import { BinaryReader, NEWLINE, parseNumbers, type RecordReader, SPACE, TextReader } from './records';
import { VectorTable, type WordVectors } from './vectors';

export interface LoadOptions {
  /** Keeps only these words. One in lower case that the file lacks takes the vector of its first other spelling. */
  readonly wanted?: ReadonlySet<string>;
}

/** Files that get mistaken for vectors, by how they start. */
const OTHER_FILES: readonly (readonly [RegExp, string])[] = [
  [/^\xba\x16\x4f\x2f/, 'this is a fastText model, not a list of vectors. Give the .vec file that comes with it.'],
  [/^BZh\d1AY/, 'this is packed with bzip2. Unpack it with bunzip2; gzip can be read as it is.'],
  [/^PK[^ -~]{2}/, 'this is a zip archive. Unpack it, and name the vector file that was in it.'],
  [/^\x80[^ -~]/, 'this is a Python pickle, such as a gensim model. Write its vectors with save_word2vec_format.'],
  [/^(\xff\xfe|\xfe\xff)/, 'this is UTF-16 text. Save it as UTF-8.'],
  [/^version https:\/\/git-lfs/, 'this is a Git LFS pointer. Fetch the file itself with git lfs pull.'],
];

interface Opened {
  readonly table: VectorTable;
  readonly reader: RecordReader;
  /** Where the first record starts. */
  readonly start: number;
  /** How many words the header promises. */
  readonly count?: number;
}

/**
 * Streams a file of word vectors: GloVe, or word2vec as text (`.vec`) or binary, gzipped or not.
 * The content tells the format. Words keep the file's order, and a repeated word its first vector.
 */
export async function loadVectors(path: string, { wanted }: LoadOptions = {}): Promise<WordVectors> {
  let opened: Opened | undefined;
  let pending: Buffer = Buffer.alloc(0);
  function read(last: boolean): Opened {
    if (!opened) {
      opened = recognise(path, pending, wanted);
      pending = pending.subarray(opened.start);
    }
    pending = pending.subarray(opened.reader.read(pending, last));
    if (pending.length > LIMITS.record) {
      throw new InputError(
        `${path}: word ${opened.reader.records + 1} and its vector take more than ${LIMITS.record} bytes. ` +
          'Give a GloVe or word2vec file.',
      );
    }
    return opened;
  }

  for await (const chunk of readBytes(path)) {
    pending = Buffer.concat([pending, chunk]);
    if (opened || pending.length > LIMITS.record) read(false);
  }
  const { table, reader, count = 0 } = read(true);
  if (pending.length > 0 || reader.records < count) {
    const mend = reader instanceof TextReader ? ', or correct that number if you shortened it on purpose' : '';
    throw new InputError(
      `${path}: the file is cut short. It has ${reader.records} whole words, and its first line promises ${count}. ` +
        `Download it again${mend}.`,
    );
  }
  return table.finish();
}

function recognise(path: string, head: Buffer, wanted: LoadOptions['wanted']): Opened {
  const text = head.toString('latin1', 0, LIMITS.record);
  const other = OTHER_FILES.find(([start]) => start.test(text));
  if (other) throw new InputError(`${path}: ${other[1]}`);

  const [upToEnd, before, line] = /^((?:\xef\xbb\xbf)?(?:\r?\n)*)([^\n]*)\n?/.exec(text) as RegExpExecArray;
  const linesBefore = before.split('\n').length - 1;
  const header = /^(\d+) +(\d+)\s*$/.exec(line);
  if (header) {
    const table = new VectorTable(path, Number(header[2]), wanted);
    const binary = isBinary(head.subarray(upToEnd.length), table.row);
    const reader = binary ? new BinaryReader(path, table) : new TextReader(path, table, linesBefore + 1);
    return { table, reader, start: upToEnd.length, count: Number(header[1]) };
  }

  const fields = line.trimEnd().split(/ +/);
  const dim = fields.length - 1 - fields.findLastIndex((field, k) => k === 0 || Number.isNaN(Number(field)));
  if (dim === 0) {
    throw new InputError(
      `${path}: expected word vectors, which start with "count dimension" or with a word and its numbers, ` +
        'with spaces between. Give a GloVe or word2vec file; of a fastText model, give the .vec file.',
    );
  }
  const table = new VectorTable(path, dim, wanted);
  return { table, reader: new TextReader(path, table, linesBefore), start: before.length };
}

/** Whether the first record's vector is raw floats: it does not read as numbers, and is not plain text. */
function isBinary(records: Buffer, row: Float32Array): boolean {
  const space = Math.max(0, records.indexOf(SPACE));
  const lineEnd = records.indexOf(NEWLINE, space);
  const line = records.toString('latin1', 0, lineEnd < 0 ? undefined : lineEnd).trimEnd();
  if (parseNumbers(records, space, line.length, row)) return false;
  return /[^\t\n\r -~]/.test(records.toString('latin1', space, space + 1 + Math.max(64, 4 * row.length)));
}
