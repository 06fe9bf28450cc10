import type { Backtest } from '@openbell/evaluate';
import type { MarketData } from '@openbell/market';
import type { ReportData } from '@openbell/report';
import { baselineNames, cardsOf, verdictOn, withNews } from './cards';
import { splitMetrics } from './figures';
import type { Row, RunFacts, Splits } from './rows';
import { baselineRows, diagnosticsOf, groupRows, headerFacts, modelRow } from './tables';
import { simulateTrading, tradingMetrics } from './trading';
import { tradingView } from './trading-view';
import type { Metrics } from './types';

/** All that follows from one set of predictions and the prices. `name` is what the report calls the model. */
export function assess(
  rows: Splits<Row>,
  facts: RunFacts,
  data: MarketData,
  name: string,
): { metrics: Metrics; report: ReportData; backtest?: Backtest } {
  const { app, model, seed, backend, simulated, classes } = facts;
  const validation = splitMetrics(rows.validation, facts, data);
  const test = rows.test && splitMetrics(rows.test, facts, data);
  const backtest = rows.test && simulateTrading(rows.test, facts, data);

  const [split, shown, figures] = [test ? 'test' : 'validation', rows.test ?? rows.validation, test ?? validation];
  const cards = cardsOf(withNews(shown), classes.length);
  const baseline = baselineNames(shown, facts);
  const { sentence: verdict, outcome } = verdictOn(cards, split, baseline.phrase, facts);
  const { allMoves, associative, index } = figures;
  return {
    backtest,
    metrics: {
      ...{ app, model, seed, backend, simulated, verdict, outcome, baseline: baseline.name, validation, test },
      backtest: backtest && tradingMetrics(backtest),
    },
    report: {
      title: `${name}, on ${simulated ? 'simulated data' : facts.market}`,
      ...{ verdict, outcome, simulated, classes },
      facts: headerFacts(name, split, cards, facts),
      models: [modelRow(model, figures), ...baselineRows(shown, cards, baseline.name)],
      groups: groupRows([{ model, groups: { allMoves, quiet: associative?.all, ...associative, index } }]),
      trading: backtest && tradingView(backtest),
      diagnostics: diagnosticsOf(figures, facts),
    },
  };
}
