export { LIMITS } from './limits';
export { loadVectors, type LoadOptions } from './load';
export { tokenize, tokenizerVersion } from './tokenize';
export type { WordVectors } from './vectors';
export { countWords, vocabulary } from './vocabulary';
export { trainWord2vec, type Word2vecOptions } from './word2vec';
