import type { Random } from '@openbell/ops/random';
import type { Table } from './learner';
import type { Moments } from './moments';

/** A split is sought among this many equal steps of a feature, which span its mean ± `REACH` σ. */
const BINS = 32;
const REACH = 4;
const MIN_LEAF = 5;

/** A feature that varies, by where it lies in a row's parts. */
export interface Column {
  readonly part: number;
  readonly offset: number;
  /** The start and the width of its first bin. */
  readonly low: number;
  readonly width: number;
}

export interface Split {
  readonly part: number;
  readonly offset: number;
  /** Lower values go left. */
  readonly threshold: number;
}

export interface TreeNode {
  /** How many of the tree's samples of each class come here. */
  readonly counts: readonly number[];
  readonly size: number;
  readonly branch?: Split & { readonly left: TreeNode; readonly right: TreeNode };
}

export function columnsOf({ rows }: Table, { mean, variance }: Moments): Column[] {
  const places = rows[0].flatMap((values, part) => Array.from(values, (_, offset) => ({ part, offset })));
  return places
    .map(({ part, offset }, k) => {
      const reach = REACH * Math.sqrt(variance[k]);
      return { part, offset, low: mean[k] - reach, width: (2 * reach) / BINS };
    })
    .filter(({ width }) => width > 0);
}

/** Grows trees by the Gini criterion, with `√features` drawn for each split (Breiman 2001). */
export class TreeGrower {
  private readonly tried: number;
  /** `[column, bin, class]` */
  private readonly histogram: Int32Array;

  constructor(
    private readonly table: Table,
    private readonly columns: readonly Column[],
  ) {
    this.tried = Math.ceil(Math.sqrt(columns.length));
    this.histogram = new Int32Array(this.tried * BINS * table.classes);
  }

  /** A tree on these rows of the table. */
  grow(members: readonly number[], random: Random): TreeNode {
    const { rows, labels, classes } = this.table;
    const counts = new Array<number>(classes).fill(0);
    for (const member of members) counts[labels[member]]++;
    const size = members.length;
    const split = size >= 2 * MIN_LEAF && !counts.includes(size) && this.bestSplit(members, counts, random);
    if (!split) return { counts, size };
    const sides: number[][] = [[], []];
    for (const member of members) sides[rows[member][split.part][split.offset] < split.threshold ? 0 : 1].push(member);
    if (sides.some((side) => side.length === 0)) return { counts, size };
    const [left, right] = sides.map((side) => this.grow(side, random));
    return { counts, size, branch: { ...split, left, right } };
  }

  private bestSplit(members: readonly number[], counts: readonly number[], random: Random): Split | undefined {
    const { histogram, columns } = this;
    const drawn = Array.from({ length: this.tried }, () => columns[Math.floor(random() * columns.length)]);
    this.count(members, drawn);
    const classes = counts.length;
    const left = new Int32Array(classes);
    // Gini impurity falls as the sum, over both sides, of squared class counts over size rises.
    let bestPurity = counts.reduce((sum, count) => sum + count ** 2, 0) / members.length + 1e-9;
    let best: Split | undefined;
    drawn.forEach(({ part, offset, low, width }, column) => {
      left.fill(0);
      for (let bin = 0, size = 0; bin < BINS - 1; bin++) {
        const before = size;
        let leftSquares = 0;
        let rightSquares = 0;
        for (let label = 0; label < classes; label++) {
          const here = histogram[(column * BINS + bin) * classes + label];
          size += here;
          left[label] += here;
          leftSquares += left[label] * left[label];
          rightSquares += (counts[label] - left[label]) * (counts[label] - left[label]);
        }
        if (members.length - size < MIN_LEAF) break;
        if (size === before || size < MIN_LEAF) continue;
        const purity = leftSquares / size + rightSquares / (members.length - size);
        if (purity <= bestPurity) continue;
        bestPurity = purity;
        best = { part, offset, threshold: Math.fround(low + (bin + 1) * width) };
      }
    });
    return best;
  }

  /** Fills the histogram a row at a time, which keeps to the memory of that row. */
  private count(members: readonly number[], drawn: readonly Column[]): void {
    const { rows, labels, classes } = this.table;
    const histogram = this.histogram.fill(0);
    for (const member of members) {
      const row = rows[member];
      const label = labels[member];
      for (let column = 0; column < drawn.length; column++) {
        const { part, offset, low, width } = drawn[column];
        const bin = Math.max(0, Math.min(BINS - 1, ((row[part][offset] - low) / width) | 0));
        histogram[(column * BINS + bin) * classes + label]++;
      }
    }
  }
}
