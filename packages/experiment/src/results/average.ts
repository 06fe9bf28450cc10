import { InputError } from '@openbell/market';
import { rounded, type Row } from './rows';

/** The mean prediction of runs that differ only in their seed. It holds one run's rows, however many are added. */
export class Average {
  private first: readonly Row[] = [];
  private sums = new Float64Array();
  private runs = 0;

  constructor(private readonly classes: number) {}

  /** Adds the rows of the run in `folder`. */
  add(rows: readonly Row[], folder: string): void {
    if (this.runs++ === 0) {
      this.first = rows;
      this.sums = new Float64Array(rows.length * this.classes);
    }
    const isSame = ({ day, code }: Row, i: number): boolean => day === this.first[i].day && code === this.first[i].code;
    if (rows.length !== this.first.length || !rows.every(isSame)) {
      throw new InputError(
        `${folder} predicts other samples than the seeds before it, so their data differed. Train them again.`,
      );
    }
    rows.forEach(({ probabilities }, i) => probabilities.forEach((p, k) => (this.sums[i * this.classes + k] += p)));
  }

  rows(): readonly Row[] {
    if (this.runs === 1) return this.first;
    return this.first.map((row, i) => ({
      ...row,
      probabilities: row.probabilities.map((_, k) => rounded(this.sums[i * this.classes + k] / this.runs)),
    }));
  }
}
