import { markdownTable } from 'markdown-table';

export type Row = Record<string, string | number | boolean>;

export function printTable(title: string, rows: Row[]): void {
  console.log(`\n## ${title}\n\n${formatTable(rows)}`);
}

/** Markdown, ready for the docs. The first row's keys are the headings; a cell that a row lacks is blank. */
export function formatTable(rows: Row[]): string {
  const headings = Object.keys(rows[0]);
  const cells = rows.map((row) => headings.map((heading) => formatCell(row[heading] ?? '')));
  return markdownTable([headings, ...cells]);
}

function formatCell(cell: Row[string]): string {
  if (typeof cell === 'boolean') return cell ? 'yes' : 'no';
  return typeof cell === 'number' ? cell.toLocaleString('en', { maximumFractionDigits: 4 }) : cell;
}
