export { dailyMeans, type Features, type Parts, sentenceMeans, type Sentences, summedWords } from './features';
export { type ForestOptions, randomForest } from './forest';
export type { BaselineOptions, FeatureOptions } from './learner';
export { contextOnly, logistic } from './logistic';
export { naiveBayes } from './naive-bayes';
export { loadSentences } from './sentences';
export { majority, random } from './simple';
