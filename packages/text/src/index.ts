export { LstmEncoder, lstmEncoder, type LstmEncoderOptions } from './lstm-encoder';
export { MeanEncoder, meanEncoder } from './mean-encoder';
export { type Headlines, joinHeadlines, type WordOptions } from './word-layer';
