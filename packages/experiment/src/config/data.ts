import { COLUMN_ROLES } from '@openbell/market';
import { z } from 'zod';

export const day = z.iso.date();
const path = z.string().min(1).meta({ format: 'path' });
const paths = z.union([path, z.array(path).min(1)]);
const market = z.enum(['tse', 'china', 'us']);
const column = z.union([z.string().min(1), z.array(z.string().min(1)).min(1)]);

const COLUMNS: Record<(typeof COLUMN_ROLES)[number], string> = {
  time: 'when a news item appeared',
  clock: 'the time of day, where it has a column apart from the date',
  codes: 'the stocks that a news item is about',
  headline: 'the headline',
  body: 'the body of a news item',
  story: 'the id that the versions of one story share',
  language: 'the language of a news item',
  date: 'the day of a price',
  code: 'the stock of a price or of a universe row',
  open: 'the opening price',
  close: 'the closing price',
  high: "the day's high",
  low: "the day's low",
  volume: 'the volume',
  adjClose: 'the adjusted close',
  factor: 'the cumulative adjustment factor',
  preClose: 'the previous close, restated for splits and dividends',
  name: "a company's name",
  aliases: "a company's other names",
  from: 'the day that a stock joins the universe',
  to: 'its last day in the universe',
};

const columns = z.strictObject(
  Object.fromEntries(
    COLUMN_ROLES.map((role) => [role, column.optional().describe(`The column, or columns, for ${COLUMNS[role]}.`)]),
  ),
);

const word2vec = z.strictObject({
  dim: z.int().min(2).max(4096).describe('The size of a vector.'),
  minCount: z.int().min(1).optional().describe('Rarer words get no vector. By default 5, or 1 for very little news.'),
  epochs: z
    .int()
    .min(1)
    .max(1000)
    .optional()
    .describe('Passes over the news. By default 5: up to 30 for little news, and down to 1 for very much.'),
  seed: z.int().min(0).default(1).describe('Its own seed, so that runs with different seeds share their vectors.'),
});

const context = z.strictObject({
  prices: paths.describe('Its price files. Each stock or index in them is one series.'),
  market: market.describe('The market whose clock its closes follow.'),
});

/** The `data` section, which serves both apps. Each app sets the defaults of `lead` and `word2vec.dim`. */
export const data = z.strictObject({
  market: market.describe('The exchange: Tokyo, the Chinese A-share markets, or New York.'),
  news: paths.describe('The news: a file, folder or glob, or a list of them. The header tells the format.'),
  prices: paths.describe("Daily prices, given like the news. Without a code column, a file's name is the code."),
  universe: paths
    .optional()
    .describe('The stocks to use: code, with name or aliases for news that has no codes, and optionally from and to.'),
  index: paths.optional().describe("The market index's prices. LSTM-RGCN then calls the index too."),
  context: z
    .array(context)
    .optional()
    .describe('Prices from markets that close before ours opens. Their returns join the input.'),
  correlation: path.optional().describe('A correlation matrix for the graph, in place of one from the prices.'),
  vectors: path
    .optional()
    .describe("GloVe or word2vec vectors. Without them, word2vec is trained on the training period's news."),
  word2vec: word2vec.describe('How word vectors are trained when `data.vectors` is not given.'),
  topics: z
    .union([z.literal('paper'), z.array(z.string().min(1)).min(1)])
    .optional()
    .describe('Keeps only news with a keyword of these topics; `paper` is all of them. Without it, all news is kept.'),
  lexicon: path.optional().describe('A table of topic and keyword, in place of the one that ships.'),
  lead: z.number().min(0).max(1440).describe('Minutes before the open at which the news is cut off.'),
  protocol: z
    .enum(['stocknet'])
    .optional()
    .describe("HAN only: Xu and Cohen's labels, window and split dates, in place of the paper's."),
  timezone: z.string().min(1).optional().describe('The zone of news times that name none, such as Asia/Tokyo.'),
  dateFormat: z
    .string()
    .min(1)
    .optional()
    .describe('The order of a date such as 03/04/2021: DD/MM/YYYY, MM/DD/YYYY or YY/MM/DD.'),
  encoding: z.string().min(1).optional().describe('The encoding of files that are not Unicode, such as gbk.'),
  language: z.string().min(1).optional().describe('The language to keep, where rows state theirs, such as en.'),
  holidays: z.array(day).optional().describe('Days on which an exchange is shut, beyond those that it knows.'),
  columns: columns.optional().describe('The names of the columns in a layout that is not recognised.'),
  simulated: z.boolean().optional().describe('Marks the data as simulated wherever its results are shown.'),
});

export type DataConfig = z.output<typeof data>;
export type MarketName = DataConfig['market'];
