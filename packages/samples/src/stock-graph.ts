import { correlationMatrix, correlationRelations } from '@openbell/graph/correlation';
import type { Code, CorrelationMatrix } from '@openbell/market';
import type { StockGraph } from './types';

/** A σ or a correlation needs this many returns. */
export const MIN_RETURNS = 60;

/** The graph of the user's matrix, or else of the correlation of each stock's daily `returns`. */
export function stockGraph(
  codes: readonly Code[],
  returns: readonly (readonly number[])[],
  threshold: number,
  given?: CorrelationMatrix,
): StockGraph {
  const matrix = given ? select(given, codes) : correlationMatrix(returns, MIN_RETURNS);
  return { codes, relations: correlationRelations(matrix, threshold) };
}

/** The matrix in the order of `codes`, with NaN for a stock that it lacks. */
function select(given: CorrelationMatrix, codes: readonly Code[]): Float64Array {
  const positions = new Map(given.codes.map((code, position) => [code, position]));
  const sources = codes.map((code) => positions.get(code));
  const matrix = new Float64Array(codes.length ** 2).fill(NaN);
  sources.forEach((row, a) => {
    sources.forEach((column, b) => {
      if (row === undefined || column === undefined) return;
      matrix[a * codes.length + b] = given.values[row * given.codes.length + column];
    });
  });
  return matrix;
}
