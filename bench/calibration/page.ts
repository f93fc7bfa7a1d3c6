// Brings docs/calibration.md and its figure up to date.
import { writeFileSync } from 'node:fs';
import { docsPath, writeSection } from '../lib/docs.js';
import { describeMachine } from '../lib/machine.js';
import { formatTable } from '../lib/table.js';
import type { Table } from './tables.js';

const PAGE = 'calibration.md';
const FIGURE = 'calibration.svg';

export function writePage(tables: Table[], diagram: string): void {
  writeFileSync(docsPath(FIGURE), diagram);
  writeSection(PAGE, 'diagram', `![The share of pairs that are right, against their confidence](${FIGURE})`);
  for (const { marker, rows } of tables) if (marker) writeSection(PAGE, marker, formatTable(rows));
  writeSection(PAGE, 'machine', describeMachine());
}
