import { describePlace, InputError, type Ledger, listFiles, openGrids, parseNumber } from '@openbell/tables';
import { compareText, type Reading } from './reading';
import type { Code, CorrelationMatrix } from './types';

const SHAPE = 'A correlation matrix has the codes along its first row, and again down its first column.';
/** How far from symmetric, or past 1, rounding may leave it. */
const ROUNDING = 1e-3;

/** Reads a square table of correlations, as `DataFrame.corr().to_csv()` writes it. An empty cell is NaN. */
export async function readCorrelation(reading: Reading, path: string, ledger: Ledger): Promise<CorrelationMatrix> {
  const { exchange } = reading.market;
  const [file] = listFiles(path).files;
  const isHeader = (cells: readonly string[]): boolean =>
    cells.length > 2 && cells.slice(1).every((cell) => !cell.trim() || exchange.code(cell)) && cells[1].trim() !== '';
  const [grid] = await openGrids(file ?? path, { ...reading.options, isHeader });
  ledger.open('correlation matrix');
  const columns = grid.header.slice(1).map((cell) => exchange.code(cell));
  const codes = columns.filter((code) => code !== undefined).sort(compareText);
  const odd = grid.header.slice(1).find((cell, at) => cell && !columns[at]);
  if (odd || codes.length < 2 || new Set(codes).size < codes.length) {
    throw new InputError(
      `${file}: ${odd ? `"${odd}" is no code of this market` : 'codes are missing or repeated'}. ${SHAPE}`,
    );
  }

  const positions = new Map<Code | undefined, number>(codes.map((code, at) => [code, at]));
  const values = new Float64Array(codes.length ** 2).fill(NaN);
  const unread = new Set<Code | undefined>(codes);
  for await (const rows of grid.batches()) {
    for (const { line, cells } of rows.filter((row) => row.cells.some((cell) => cell?.trim()))) {
      const place = describePlace({ file, line });
      const code = exchange.code(cells[0] ?? '');
      if (!unread.delete(code))
        throw new InputError(`${place}: "${cells[0]}" is repeated, or not in the first row. ${SHAPE}`);
      const start = (positions.get(code) ?? 0) * codes.length;
      columns.forEach((other, at) => {
        if (other) values[start + (positions.get(other) ?? 0)] = correlationIn(cells[at + 1]?.trim() ?? '', place);
      });
      ledger.read();
      ledger.keep();
    }
  }
  if (unread.size > 0) throw new InputError(`${file} has no row for ${[...unread][0]}. ${SHAPE}`);
  mirror(values, codes, file);
  return { codes, values };
}

function correlationIn(text: string, place: string): number {
  if (/^(|nan|na)$/i.test(text)) return NaN;
  const value = parseNumber(text, text.includes(',') ? ',' : '.');
  if (Math.abs(value) <= 1 + ROUNDING) return value;
  throw new InputError(`${place}: "${text}" is not a correlation. Write numbers from -1 to 1.`);
}

/** Fills one triangle from the other, and refuses a matrix whose halves disagree. */
function mirror(values: Float64Array, codes: readonly Code[], file: string): void {
  const size = codes.length;
  for (let i = 0; i < size; i++) {
    for (let j = 0; j < i; j++) {
      const lower = values[i * size + j];
      const upper = values[j * size + i];
      if (Math.abs(lower - upper) > ROUNDING) {
        throw new InputError(
          `${file}: ${codes[i]} and ${codes[j]} have two correlations, ${lower} and ${upper}. Make the matrix symmetric.`,
        );
      }
      values[i * size + j] = values[j * size + i] = Number.isNaN(lower) ? upper : lower;
    }
  }
}
