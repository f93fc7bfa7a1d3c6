// What the project's programs read, and what they should answer.
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { docxOf, pdfOf, zipOf } from '../../files/support/make.js';
import { a, b, partners } from '../project/src/sets.js';

export const PARTNERS = partners.join();
export const TEXTS = 'pdf,docx,html,csv';

/** Each needs a different library. */
export const ARCHIVE = zipOf({
  'a.pdf': pdfOf(['pdf']),
  'b.docx': docxOf(['docx']),
  'c.html': '<p>html',
  'd.csv': 'text\ncsv',
});

const tableOf = ({ vectors }) => ['name,x,y', ...vectors.map((vector, index) => `item ${index},${vector}`)].join('\n');

export async function writeInputs(folder) {
  for (const served of ['public', 'next/public']) {
    await mkdir(join(folder, served), { recursive: true });
    await writeFile(join(folder, served, 'documents.zip'), ARCHIVE);
  }
  await writeFile(join(folder, 'a.csv'), tableOf(a));
  await writeFile(join(folder, 'b.csv'), tableOf(b));
}
