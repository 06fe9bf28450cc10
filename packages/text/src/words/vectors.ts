import { InputError, LIMITS } from './limits';

export interface WordVectors {
  readonly words: readonly string[];
  readonly dim: number;
  /** `[word, feature]`, row by row. */
  readonly vectors: Float32Array;
}

/** Gathers the vectors of a file. It grows with what is read, never by what a header claims. */
export class VectorTable {
  /** The reader puts a vector here, and then calls `keep`. */
  readonly row: Float32Array;
  private vectors = new Float32Array(0);
  private readonly positions = new Map<string, number>();
  /** Wanted words that so far have the vector of another spelling. */
  private readonly borrowed = new Set<string>();

  constructor(
    private readonly path: string,
    readonly dim: number,
    private readonly wanted?: ReadonlySet<string>,
  ) {
    if (dim < 1 || dim > LIMITS.dim) {
      throw new InputError(`${path}: its vectors have ${dim} numbers. Give a file with 1 to ${LIMITS.dim} for a word.`);
    }
    this.row = new Float32Array(dim);
  }

  wants(word: string): boolean {
    return this.wanted ? this.wanted.has(word) || this.wanted.has(word.toLowerCase()) : word !== '';
  }

  /** A word's first vector stands. A wanted word borrows that of `Apple` until `apple` itself comes. */
  keep(word: string): void {
    if (!this.wants(word)) return;
    const exact = this.wanted?.has(word) ?? true;
    const name = exact ? word : word.toLowerCase();
    const position = this.positions.get(name);
    if (position === undefined) {
      this.append(name);
      if (!exact) this.borrowed.add(name);
    } else if (exact && this.borrowed.delete(name)) {
      this.vectors.set(this.row, position * this.dim);
    }
  }

  finish(): WordVectors {
    const { positions, dim } = this;
    return { words: [...positions.keys()], dim, vectors: this.vectors.slice(0, positions.size * dim) };
  }

  private append(name: string): void {
    const end = (this.positions.size + 1) * this.dim;
    if (end > LIMITS.numbers) {
      throw new InputError(`${this.path}: more than ${LIMITS.numbers} numbers to keep. Load only the words you need.`);
    }
    if (end > this.vectors.length) {
      const grown = new Float32Array(Math.min(LIMITS.numbers, 2 * end));
      grown.set(this.vectors);
      this.vectors = grown;
    }
    this.vectors.set(this.row, end - this.dim);
    this.positions.set(name, this.positions.size);
  }
}
