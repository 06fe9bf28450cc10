import type { Tensor } from '@tensorflow/tfjs';
import { AttentivePooling } from '@openbell/attention';
import { segmentsOf } from '@openbell/ops';
import { Lstm } from '@openbell/recurrent';
import { HeadlineNetwork, type HeadlineOptions, type Texts } from './headline-network';

type Level = (x: Tensor, lengths: readonly number[]) => Tensor;

/** Hierarchical attention (Yang et al. 2016): a BiLSTM and attentive pooling over words, and then over headlines. */
export class HierarchicalNetwork extends HeadlineNetwork {
  private readonly overWords: Level;
  private readonly overHeadlines: Level;

  constructor(options: HeadlineOptions) {
    const units = Math.ceil(options.hidden / 2);
    super(options, 2 * units);
    const level = (name: string, features: number): Level => {
      const lstm = this.add(`${name}Lstm`, Lstm, { units, bidirectional: true }, features);
      const pooling = this.add(`${name}Pooling`, AttentivePooling, {}, lstm.width);
      return (x, lengths) => pooling.forward(lstm.forward(x, { lengths }), segmentsOf(lengths)).pooled;
    };
    this.overWords = level('word', options.lexicon.dim);
    this.overHeadlines = level('headline', 2 * units);
  }

  protected encode({ words, lengths }: Texts): Tensor {
    return this.overHeadlines(
      this.overWords(words, lengths.flat()),
      lengths.map(({ length }) => length),
    );
  }
}
