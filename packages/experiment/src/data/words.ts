import { join } from 'node:path';
import { buildLexicon, type Lexicon } from '@openbell/samples';
import type { DataConfig } from '../config/data';
import type { Watch } from '../progress';
import { dataCacheFolder } from './cache-folder';
import type { Samples } from './load';

/** The words of the training period, with the vectors of `data.vectors` or else ones trained here. Both are cached. */
export function fitWords(
  { vectors, word2vec }: DataConfig,
  samples: Samples,
  watch: Watch,
  method?: number,
): Promise<Lexicon> {
  const labels = { tokens: 'splitting words', vectors: 'training word vectors' };
  return buildLexicon(samples.trainingNews, {
    ...word2vec,
    vectors,
    method,
    news: samples.data.news,
    cache: join(dataCacheFolder(), 'words'),
    signal: watch.signal,
    onProgress: (stage, share) => watch.onProgress?.({ type: 'work', text: labels[stage], share }),
  });
}
