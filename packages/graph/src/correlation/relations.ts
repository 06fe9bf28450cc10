/** An undirected edge between two nodes, the lower position first. */
export type Edge = readonly [number, number];

/**
 * The two relations of Li et al. (2020): `ρ ≥ threshold`, then `ρ < −threshold`.
 * Each edge is listed once. There are no self edges, and a NaN gives none.
 *
 * @param matrix `[node, node]`, row by row. Only the part above the diagonal is read.
 */
export function correlationRelations(matrix: ArrayLike<number>, threshold = 0.6): [Edge[], Edge[]] {
  const nodes = Math.sqrt(matrix.length);
  if (!Number.isInteger(nodes)) throw new RangeError(`matrix: expected a square, got ${matrix.length} values`);
  const positive: Edge[] = [];
  const negative: Edge[] = [];
  for (let a = 0; a < nodes; a++) {
    for (let b = a + 1; b < nodes; b++) {
      const rho = matrix[a * nodes + b];
      if (rho >= threshold) positive.push([a, b]);
      else if (rho < -threshold) negative.push([a, b]);
    }
  }
  return [positive, negative];
}
