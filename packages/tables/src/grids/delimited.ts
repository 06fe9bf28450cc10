import { type Row, Splitter } from '../splitter';
import {
  type Grid,
  type HeaderRules,
  type Heading,
  HEADING_ROWS,
  impliedHeading,
  likelyHeading,
  statedHeading,
} from './grid';

const DELIMITERS = [',', '\t', ';', '|'];

/** CSV and its kin. The delimiter is the one under which the caller knows the header. */
export function delimitedGrid(
  file: string,
  start: string,
  text: () => AsyncIterable<string>,
  rules: HeaderRules,
): Grid {
  const top = start.split('\n', HEADING_ROWS).join('\n');
  const { heading, delimiter } = findHeading((delimiter) => new Splitter(file, delimiter).push(top, true), rules);
  return {
    ...heading,
    delimiter,
    async *batches() {
      const splitter = new Splitter(file, delimiter);
      const below = (rows: Row[]): Row[] => rows.filter((row) => row.line > heading.line);
      let pending = '';
      // One chunk behind, so that a small file is one batch.
      for await (const chunk of text()) {
        if (pending) yield below(splitter.push(pending));
        pending = chunk;
      }
      yield below(splitter.push(pending, true));
    },
  };
}

function findHeading(split: (delimiter: string) => Row[], rules: HeaderRules): { heading: Heading; delimiter: string } {
  for (const find of [statedHeading, impliedHeading]) {
    for (const delimiter of DELIMITERS) {
      const heading = find(split(delimiter), rules);
      if (!heading) continue;
      // Tongdaxin has tabs in its header and commas in its rows.
      const widthUnder = (other: string): number =>
        split(other).find((row) => row.line > heading.line)?.cells.length ?? 0;
      const other = widthUnder(delimiter) === 1 && DELIMITERS.find((d) => widthUnder(d) === heading.header.length);
      return { heading, delimiter: other || delimiter };
    }
  }
  return DELIMITERS.map((delimiter) => ({ heading: likelyHeading(split(delimiter)), delimiter })).reduce(
    (best, next) => (next.heading.header.length > best.heading.header.length ? next : best),
  );
}
