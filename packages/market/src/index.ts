export { type Bell, stepReturn } from './returns';
export type {
  Code,
  ContextSeries,
  CorrelationMatrix,
  Day,
  Exchange,
  Instant,
  MarketData,
  Member,
  NewsItem,
  Prices,
  Series,
} from './types';
