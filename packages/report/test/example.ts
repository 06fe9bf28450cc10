import { graphView } from '../src/index';

const estimate = (value) => ({ value, interval: [value - 0.02, value + 0.02] });

/** A ring of sectors: each stock is joined to the others of its sector, and negatively to one of the next. */
export function sectorGraph(stocks, sectorSize, label = (stock) => `S${stock}`) {
  const [positive, negative] = [[], []];
  for (let a = 0; a < stocks; a++) {
    for (let b = a + 1; b < stocks && b % sectorSize > 0; b++) positive.push([a, b]);
    if (a % sectorSize === 0 && a + sectorSize < stocks) negative.push([a, a + sectorSize]);
  }
  const labels = Array.from({ length: stocks }, (_, stock) => label(stock));
  return graphView(labels, [positive, negative]);
}

/** Made-up figures for every part of a report, with `text` wherever a user's own text can stand. */
export function example(text) {
  const days = ['2024-01-04', '2024-01-05', '2024-01-09'];
  const figures = { annualReturn: 0.1, sharpe: 1, drawdown: 0.01, turnover: 0.5 };
  const news = { day: days[0], code: text, headline: text, weight: 0.7, items: 2 };
  const tallies = [{ reason: text, count: 2, example: text }];
  const pace = { lambda: [1, 1.1], share: 0.6, mix: [0.4, 0.6] };
  return {
    title: text,
    verdict: 'No better than always saying up: +0.6 points (−3.1 to +4.4).',
    outcome: 'no-better',
    simulated: true,
    facts: { [text]: text },
    classes: ['down', 'up'],
    models: [
      {
        name: text,
        note: text,
        role: 'main',
        samples: 90,
        accuracy: estimate(0.55),
        overBaseline: estimate(0.006),
        auc: NaN,
      },
      { name: 'majority', role: 'baseline', samples: 90, accuracy: estimate(0.544) },
    ],
    search: {
      tried: 12,
      folds: [{ from: days[0], to: days[2], settings: text, validationAccuracy: 0.6, samples: 90, accuracy: 0.55 }],
      failed: [{ job: text, error: text }],
    },
    groups: [{ group: text, model: text, samples: 10, accuracy: estimate(0.5), majority: 0.5 }],
    learning: {
      run: text,
      bestEpoch: 2,
      history: [1, 2, 3].map((epoch) => ({
        epoch,
        loss: 1 / epoch,
        validationLoss: 1.2 / epoch,
        validationAccuracy: 0.5 + epoch / 100,
        pace: epoch > 1 ? pace : undefined,
      })),
    },
    trading: {
      days,
      strategies: [
        { name: text, equity: [1, 1.01, 1.03], ...figures, excess: estimate(0.01), breakEvenCost: 0.004 },
        { name: 'the universe', isBenchmark: true, equity: [1, 0.99, 1], ...figures },
      ],
      notes: [text],
    },
    diagnostics: {
      confusion: [
        [20, 21],
        [19, 30],
      ],
      calibration: { bins: [0.4, 0.6].map((predicted) => ({ predicted, observed: predicted + 0.03 })), error: 0.03 },
      rankings: [
        {
          name: text,
          days: 3,
          ic: estimate(0.1),
          rankIc: estimate(0.1),
          icir: 0.4,
          quantiles: [{ excess: -0.01 }, { excess: 0.01 }],
        },
      ],
    },
    attention: {
      samples: 90,
      lags: [0.5, 0.3, 0.2],
      most: [news, { ...news, headline: '中国平安上调全年业绩指引' }],
      least: [{ ...news, headline: 'トヨタ、通期予想を上方修正' }],
      shaded: [
        { day: days[0], code: text, pieces: [{ text, weight: 1 }, { text }], predicted: 'up', probability: 0.6 },
      ],
    },
    graph: sectorGraph(6, 3, () => text),
    quiet: { coverage: 0.4, bins: [{ days: '1', spells: 7 }] },
    data: { sources: [{ source: text, read: 10, kept: 8, dropped: tallies, notes: tallies }], notes: [text] },
  };
}
