import type { DataReport, SplitSummary } from '@openbell/experiment';
import { count, fixed, indented, percent, place, table } from './text';

type Account = DataReport['account'];
type Source = Account['sources'][number];

const BAR_WIDTH = 40;
const LISTED = 5;

function sourceLine({ source, read, kept, files, formats }: Source): string {
  const from = `${count(files)} ${files === 1 ? 'file' : 'files'} (${formats.join(', ') || 'no rows'})`;
  return `${source}: ${count(read)} rows in ${from}, ${count(kept)} kept, ${count(read - kept)} dropped`;
}

/** The short form: a line for each source, with its commonest reason for dropping a row. */
export function summariseAccount({ sources }: Account): string[] {
  return sources.map((source) => {
    const [most] = source.dropped;
    const reason = most ? ` (${count(most.count)}: ${most.reason})` : '';
    const more = source.dropped.length > 1 || source.notes.length > 0 ? '; `check` says more' : '';
    return sourceLine(source) + reason + more;
  });
}

export function summariseSplits(splits: readonly SplitSummary[]): string[] {
  const classes = Object.keys(splits[0].classes);
  const rows = splits.map((split) => [
    ...[split.split, split.from, split.to],
    ...[split.days, split.withNews, split.labelled].map(count),
    ...classes.map((label) => percent(split.classes[label] / split.labelled)),
  ]);
  return table([['split', 'from', 'to', 'days', 'with news', 'labelled', ...classes], ...rows], [0, 1, 2]);
}

/** Every reason for dropping a row, with an example of each. */
export function showAccount({ sources, splits }: Account): string[] {
  const tally = (kind: string, { reason, count: times, example }: Source['dropped'][number]): string[] => {
    return [
      `${kind} ${count(times)}: ${reason}`,
      `    such as ${place(example)}${example.text && `: ${example.text}`}`,
    ];
  };
  const jumps = splits.slice(0, LISTED).map(({ code, day, move }) => `${code} on ${day}: ${percent(move)}`);
  if (splits.length > LISTED) jumps.push(`and ${count(splits.length - LISTED)} more, which --json lists`);
  return [
    ...sources.flatMap((source) => [
      sourceLine(source),
      ...indented(source.dropped.flatMap((each) => tally('dropped', each))),
      ...indented(source.notes.flatMap((each) => tally('noted', each))),
    ]),
    ...(jumps.length > 0 ? ['Jumps taken for unadjusted splits, which give no return:', ...indented(jumps)] : []),
  ];
}

export function showDataReport(report: DataReport): string[] {
  const sections = [
    [`Market: ${report.market}${report.simulated ? ', simulated' : ''}`, ...showAccount(report.account)],
    showHours(report),
    showCoverage(report),
    ['Stocks and days with news, and their labels', ...indented([...summariseSplits(report.splits), ...rule(report)])],
    showWords(report),
    showGraph(report),
    report.samplesFile ? [`Samples: ${report.samplesFile}`] : [],
  ];
  return sections.filter((lines) => lines.length > 0).flatMap((lines, k) => (k === 0 ? lines : ['', ...lines]));
}

function rule({ thresholds }: DataReport): string[] {
  return thresholds ? [`down is below ${percent(thresholds[0], 2)}, and up above ${percent(thresholds[1], 2)}`] : [];
}

function showHours({ hours }: DataReport): string[] {
  const { timezone, counts, dateOnly, open, close } = hours;
  const undated = dateOnly > 0 ? [`${count(dateOnly)} items have a date alone, and count at the end of that day`] : [];
  const most = Math.max(...counts);
  const rows = counts.map((items, hour) => {
    const clock = String(hour).padStart(2, '0');
    const bell = open.startsWith(clock) ? `open ${open}` : close.startsWith(clock) ? `close ${close}` : '';
    return [`${clock}:00`, bell, count(items), '█'.repeat(Math.ceil((BAR_WIDTH * items) / (most || 1)))];
  });
  return [`News by hour, ${timezone}`, ...indented([...(most > 0 ? table(rows, [0, 1, 3]) : []), ...undated])];
}

function showCoverage({ coverage }: DataReport): string[] {
  const priced = coverage.filter(({ days }) => days > 0);
  const top = priced.slice(0, LISTED).filter(({ news }) => news > 0);
  const rows = top.map(({ code, name = '', news, labelled, days }) => [
    code,
    ...[news, labelled, days].map(count),
    name,
  ]);
  const lacking = (what: string, stocks: DataReport['coverage']): string[] => {
    const examples = stocks.slice(0, LISTED).map(({ code }) => code);
    return stocks.length > 0 ? [`${what}: ${count(stocks.length)}, such as ${examples.join(', ')}`] : [];
  };
  const silent = priced.filter(({ news }) => news === 0);
  const unpriced = coverage.filter(({ days }) => days === 0);
  return [
    `Coverage of ${count(priced.length)} stocks (--json lists them all)`,
    ...indented([
      ...table([['most news', 'items', 'labelled', 'price days', ''], ...rows], [0, 4]),
      `the median stock has ${count(priced[priced.length >> 1].news)} items`,
      ...lacking('with no news', silent),
      ...lacking('in the universe, but with no prices', unpriced),
    ]),
  ];
}

function showWords({ words: { items, read, words, unknown, unreadable, commonest } }: DataReport): string[] {
  const missing = commonest.slice(0, 2 * LISTED).map(({ word, count: times }) => `${word} (${count(times)})`);
  return [
    read < items ? `Words, estimated from ${count(read)} of the ${count(items)} items` : 'Words',
    `  ${percent(unknown / words)} of ${count(words)} words have no vector, and are skipped`,
    `  ${percent(unreadable / read)} of the items have no word with a vector`,
    ...(missing.length > 0 ? [`  commonest without: ${missing.join(', ')}`] : []),
  ];
}

function showGraph({ graph }: DataReport): string[] {
  if (!graph) return [];
  const { stocks, positive, negative, isolated, degree } = graph;
  return [
    'Graph',
    `  ${count(stocks)} stocks, ${count(positive)} positive and ${count(negative)} negative edges`,
    `  degree: mean ${fixed(degree.mean, 1)}, median ${degree.median}, most ${degree.max}; ${count(isolated)} isolated`,
  ];
}
