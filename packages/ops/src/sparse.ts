import * as tf from '@tensorflow/tfjs';
import { mul } from './elementwise';
import { kernels } from './kernels/active';
import { op } from './op';
import { matMul } from './products';
import { featuresOf } from './rows';
import { segmentsOf } from './segments';

/** A dense product is the quicker one for a matrix this small, or this full. */
const DENSE_CELLS = 200 * 200;
const DENSE_SHARE = 1 / 12;

const constant = (values: Float32Array, shape: number[]): tf.Tensor =>
  kernels().filled(shape, (cells) => cells.set(values));

/**
 * A matrix whose entry `(i, j)` is `rowScale[i] · columnScale[j]` for each `j` in `columns[i]`, and zero elsewhere:
 * the form of a normalised adjacency matrix. It holds no tensors, so there is nothing to dispose.
 */
export class SparseMatrix {
  /** How many entries are not zero. */
  readonly entries: number;
  private cells?: Float32Array;
  private lists?: { rows: Int32Array; columns: Int32Array };
  private flipped?: SparseMatrix;
  private compact?: { rows: Int32Array; matrix: SparseMatrix };

  constructor(
    readonly columns: readonly (readonly number[])[],
    readonly rowScale: Float32Array,
    readonly columnScale: Float32Array,
  ) {
    this.entries = columns.reduce((total, row) => total + row.length, 0);
  }

  /** The matrix of the given rows alone. */
  select(rows: Int32Array): SparseMatrix {
    const scales = Float32Array.from(rows, (row) => this.rowScale[row]);
    return new SparseMatrix(
      Array.from(rows, (row) => this.columns[row]),
      scales,
      this.columnScale,
    );
  }

  /** The rows that have an entry, and the matrix of those alone. */
  get occupied(): { rows: Int32Array; matrix: SparseMatrix } {
    if (this.compact) return this.compact;
    const rows = Int32Array.from(this.columns.keys()).filter((row) => this.columns[row].length > 0);
    return (this.compact = { rows, matrix: this.select(rows) });
  }

  /** This matrix times `x`, which is `[column, feature]`. */
  times(x: tf.Tensor): tf.Tensor {
    const shape = [this.rowScale.length, this.columnScale.length];
    if (this.entries === 0) return tf.zeros([shape[0], featuresOf(x)]);
    const size = shape[0] * shape[1];
    if (size <= DENSE_CELLS || this.entries >= size * DENSE_SHARE) {
      return tf.tidy(() => matMul(constant(this.denseCells(), shape), x));
    }
    return op(
      [x],
      () => this.sparseTimes(x),
      (dy) => [() => this.transposed().sparseTimes(dy)],
    );
  }

  private sparseTimes(x: tf.Tensor): tf.Tensor {
    const { rows, columns } = (this.lists ??= {
      rows: segmentsOf(this.columns.map((row) => row.length)).ids,
      columns: Int32Array.from(this.columns.flat()),
    });
    const column = (scale: Float32Array): tf.Tensor => constant(scale, [scale.length, 1]);
    return tf.tidy(() => {
      const sums = kernels().gatherSum(mul(x, column(this.columnScale)), columns, rows, this.rowScale.length);
      return mul(sums, column(this.rowScale));
    });
  }

  private denseCells(): Float32Array {
    if (this.cells) return this.cells;
    const width = this.columnScale.length;
    const cells = new Float32Array(this.rowScale.length * width);
    for (const [i, row] of this.columns.entries()) {
      for (const j of row) cells[i * width + j] += this.rowScale[i] * this.columnScale[j];
    }
    return (this.cells = cells);
  }

  private transposed(): SparseMatrix {
    if (this.flipped) return this.flipped;
    const rows = Array.from(this.columnScale, (): number[] => []);
    for (const [i, row] of this.columns.entries()) for (const j of row) rows[j].push(i);
    return (this.flipped = new SparseMatrix(rows, this.columnScale, this.rowScale));
  }
}
