export {
  dailyMeans,
  type Features,
  type Parts,
  sentenceMeans,
  type Sentences,
  summedWords,
} from './classical/features';
export { type ForestOptions, randomForest } from './classical/forest';
export type { BaselineOptions, FeatureOptions } from './classical/learner';
export { contextOnly, logistic } from './classical/logistic';
export { naiveBayes } from './classical/naive-bayes';
export { loadSentences } from './classical/sentences';
export { majority, random } from './classical/simple';
