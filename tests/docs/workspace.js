// A folder in which the manual's examples can run.
import { mkdir, symlink } from 'node:fs/promises';
import { join } from 'node:path';
import { folderOf, zipOf } from '../files/support/make.js';
import { xlsxOf } from '../files/support/tables.js';
import { plantedSets } from '../web/support/sets.js';
import { ROOT } from './manual.js';

const textFiles = (folder, { documents }) =>
  Object.fromEntries(documents.map((text, index) => [`${folder}/${index}.txt`, text]));

const { a, b } = plantedSets('documents', 30);

/** Every file that an example reads, beside those that ship. */
const FILES = {
  ...textFiles('english', a),
  ...textFiles('german', b),
  'german.zip': zipOf(textFiles('german', b)),
  'shop.xlsx': xlsxOf({
    Spring: [
      ['SKU', 'name', 'description', 'price'],
      ['K-1', 'Kettle', 'Steel, two litres', 24],
      ['L-2', 'Lamp', 'Oak, for a desk', 39.5],
    ],
  }),
};

export async function workspaceFor(context, page, more = {}) {
  // The README must work as it stands in a clone.
  const folder = await folderOf(context, { ...(page !== 'README.md' && FILES), ...more });
  await mkdir(join(folder, 'node_modules'));
  await symlink(ROOT, join(folder, 'node_modules/convex-kernelized-sorting'), 'junction');
  await symlink(join(ROOT, 'examples'), join(folder, 'examples'), 'junction');
  return folder;
}
