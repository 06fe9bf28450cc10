import { tse } from '@openbell/data-reuters-tse';
import { simulate } from '@openbell/data-simulated';
import { buildDataset, buildLexicon, labelled } from '@openbell/samples';

/** A task's samples on a small simulated market. `mornings` are the test days' samples, day by day. */
export async function simulatedSamples(task) {
  const { data } = simulate(tse.exchange, { days: 130, sectors: 3, stocksPerSector: 4, coverage: 0.5 });
  const { rows, fitted, trainingNews } = buildDataset(task, data);
  const test = rows.filter(({ split }) => split === 'test').map(({ sample }) => sample);
  return {
    fitted,
    lexicon: await buildLexicon(trainingNews, { dim: 8 }),
    train: labelled(rows, 'train'),
    mornings: [...new Set(test.map(({ day }) => day))].map((day) => test.filter((sample) => sample.day === day)),
  };
}
