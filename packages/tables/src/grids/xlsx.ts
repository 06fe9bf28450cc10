import { type Bytes, checkWholeSize } from '../bytes';
import { unreadable } from '../files';
import {
  cellText,
  type Grid,
  type HeaderRules,
  HEADING_ROWS,
  impliedHeading,
  likelyHeading,
  statedHeading,
} from './grid';

/** A spreadsheet's date names no zone. It is a fraction of a day, so 09:00 can come as 08:59:59.999. */
function dateText(date: Date): string {
  const text = new Date(Math.round(date.getTime() / 1000) * 1000).toISOString().slice(0, 19);
  return text < '1905' ? text.slice(11) : text;
}

async function readSheets(bytes: Bytes): Promise<{ sheet: string; data: unknown[][] }[]> {
  const [{ unzipSync }, { default: readWorkbook }] = await Promise.all([
    import('fflate'),
    import('read-excel-file/node'),
  ]);
  try {
    const zip = await bytes.whole();
    let size = 0;
    unzipSync(zip, {
      filter({ originalSize }) {
        checkWholeSize(bytes.file, (size += originalSize));
        return false;
      },
    });
    return await readWorkbook(zip);
  } catch (error) {
    throw unreadable(bytes.file, error, 'If it is a zip archive, unpack it; if a workbook, save it again as xlsx.');
  }
}

/** Each sheet of a workbook. */
export async function xlsxGrids(bytes: Bytes, rules: HeaderRules): Promise<Grid[]> {
  const sheets = await readSheets(bytes);
  return sheets.map(({ sheet, data }) => {
    const rows = data.map((values, at) => ({
      line: at + 1,
      cells: values.map((value) => (value instanceof Date ? dateText(value) : cellText(value))),
    }));
    const top = rows.slice(0, HEADING_ROWS);
    const heading = statedHeading(top, rules) ?? impliedHeading(top, rules) ?? likelyHeading(top);
    return { ...heading, sheet: sheets.length > 1 ? sheet : undefined, batches: () => [rows.slice(heading.line)] };
  });
}
