import type { Row } from '../splitter';
import type { Grid } from './grid';

const isTickerRow = (row?: Row): row is Row => row?.cells[0]?.trim() === 'Ticker';

/**
 * yfinance writes a row of fields that starts `Price`, a row of tickers above or below it, and a row that starts
 * `Date`. This gives such a grid one header, and a row for each day and ticker. Any other grid is left as it is.
 */
export async function unstack(grid: Grid): Promise<Grid> {
  if (grid.header[0] !== 'Price') return grid;
  let tickerRow = grid.title.at(-1);
  for await (const [first] of grid.batches()) {
    if (isTickerRow(first)) tickerRow = first;
    if (first) break;
  }
  if (!isTickerRow(tickerRow)) return grid;

  const tickers = tickerRow.cells.map((cell) => cell.trim());
  const fields = [...new Set(grid.header.slice(1))];
  const positions = new Map(grid.header.map((field, at) => [`${field} ${tickers[at]}`, at]));
  const stocks = [...new Set(tickers.slice(1))].filter(Boolean).map((ticker) => ({
    ticker,
    columns: fields.map((field) => positions.get(`${field} ${ticker}`) ?? -1),
  }));
  const spread = ({ line, cells }: Row): Row[] =>
    /^(Ticker|Date|Datetime|)$/.test(cells[0].trim())
      ? []
      : stocks.map(({ ticker, columns }) => ({ line, cells: [cells[0], ticker, ...columns.map((at) => cells[at])] }));
  return {
    ...grid,
    title: [],
    header: ['Price', 'Ticker', ...fields],
    async *batches() {
      for await (const rows of grid.batches()) yield rows.flatMap(spread);
    },
  };
}
