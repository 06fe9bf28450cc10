export { graphView } from './graph-view';
export { renderReport } from './page';
export type {
  AttendedNews,
  Attention,
  DataAccount,
  Diagnostics,
  Epoch,
  Estimate,
  GraphView,
  GroupRow,
  Learning,
  ModelRow,
  QuietSpells,
  RankingRow,
  ReportData,
  Search,
  ShadedHeadline,
  Strategy,
  Tally,
  Trading,
} from './types';
