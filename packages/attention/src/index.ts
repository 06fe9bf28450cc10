export {
  AttentivePooling,
  attentivePooling,
  type AttentivePoolingOptions,
  type PoolingWeight,
  poolingWeights,
} from './attentive-pooling';
export { NewsAttention, newsAttention, type NewsAttentionOptions } from './news-attention';
export { QueryAttention, queryAttention } from './query-attention';
export { SelfAttention, selfAttention, type SelfAttentionOptions } from './self-attention';
export { TemporalAttention, temporalAttention, type TemporalAttentionOptions } from './temporal-attention';
