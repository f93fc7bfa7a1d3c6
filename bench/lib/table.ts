export type Row = Record<string, string | number | boolean>;

export function printTable(title: string, rows: Row[]): void {
  console.log(`\n## ${title}\n`);
  rows.forEach(rowPrinter());
}

/** A table with a row for each job whose name matches. A failure costs only its own row. */
export async function printJobs<Job>(
  jobs: Record<string, Job>,
  only: RegExp,
  measure: (job: Job, name: string) => Row | Promise<Row>,
): Promise<void> {
  const print = rowPrinter();
  console.log();
  for (const [name, job] of Object.entries(jobs).filter(([name]) => only.test(name))) {
    try {
      print(await measure(job, name));
    } catch (error) {
      console.error(`${name} failed: ${(error as Error).message}`);
      process.exitCode = 1;
    }
  }
}

/** Prints a Markdown table, each row as it comes. The first row's keys are the headings. */
export function rowPrinter(): (row: Row) => void {
  const print = (cells: string[]) => console.log(`| ${cells.join(' | ')} |`);
  let headings: string[] | undefined;
  return (row) => {
    if (headings === undefined) {
      headings = Object.keys(row);
      print(headings);
      print(headings.map(() => '---'));
    }
    print(headings.map((heading) => formatCell(row[heading] ?? '')));
  };
}

/** A share of nothing is a dash. */
export const percent = (share: number): string => (Number.isNaN(share) ? '–' : `${(100 * share).toFixed(1)}%`);

function formatCell(cell: Row[string]): string {
  if (typeof cell === 'boolean') return cell ? 'yes' : 'no';
  return typeof cell === 'number' ? cell.toLocaleString('en', { maximumFractionDigits: 4 }) : cell;
}
