// Tables of many shapes. fixtures/table-readings.json holds what ddd1fce made of each.
import { createHash } from 'node:crypto';

const WORDS = ['kettle', 'toaster', 'lamp', 'knife', 'rucksack', 'tent', 'stove', 'torch'];

const CELLS = {
  count: (row) => row + 1,
  next: (row) => ((row + 1) % WORDS.length) + 1,
  year: (row) => 1900 + 13 * row,
  end: (row) => 1905 + 13 * row,
  real: (row, column) => (((row + 2) * (column + 3)) % 17) + 0.25,
  bit: (row) => row % 2,
  code: (row) => `S-${row}`,
  word: (row, column) => WORDS[(row + column) % WORDS.length],
  class: (row) => ['red', 'blue'][row % 2],
  prose: (row, column) => `A sturdy ${WORDS[row]} that lasts for ${column + 2} years or more`,
};

/** Each column is `heading:cells`. */
const SHAPES = `
  name:word description:prose price:real
  id:count name:word description:prose price:real
  price:real description:prose name:word id:count
  id:code cost:real brand:class title:prose
  title:word summary:prose genre:class
  product:word description:prose colour:class
  id:count title:word text:prose year:year
  id:count text:word x:real y:real
  id:code lang:class Satz:prose
  file:code caption:prose
  id:count name:word
  id:count name:word brand:class
  from:word to:word body:prose
  from:word to:word subject:prose
  source:prose target:class
  id:count source:prose target:bit
  source:class target:bit
  x:real y:real
  name:word x:real
  name:word price:real
  id:count x:real group:class
  id:count x:real y:real kind:class
  id:count x:real y:real kind:class split:class
  name:word height:real weight:real sex:class country:word
  id:count caption:prose x:real y:real
  id:count name:word description:prose price:real stock:count
  sampleID:count x:real y:real label:class
  from:year to:end
  from:real to:real
  name:word from:count to:next
  x:real y:real source:class target:bit
  id:count name:word price:real
  name:word brand:class price:real
  name:word brand:class productID:count
  source:count target:next
  source:word target:word weight:real
  source:word target:word
  en:prose de:prose
  id:count title:prose description:prose price:real
  firm:word town:word trade:class`;

function filesOfShape(shape) {
  const columns = shape.split(' ').map((column) => column.split(':'));
  const rows = WORDS.map((_, row) => columns.map(([, cells], column) => CELLS[cells](row, column)));
  const header = columns.map(([heading]) => heading);
  const asObject = (row) => JSON.stringify(Object.fromEntries(header.map((heading, at) => [heading, row[at]])));
  const csv = [header, ...rows].join('\n');
  return {
    csv: { 't.csv': csv },
    'no header': { 't.csv': rows.join('\n') },
    jsonl: { 't.jsonl': rows.map(asObject).join('\n') },
    'beside a text': { 't.csv': csv, 'note.txt': 'A note' },
  };
}

export const TABLE_SHAPES = SHAPES.trim()
  .split(/\n */)
  .flatMap((shape) => Object.entries(filesOfShape(shape)).map(([form, files]) => [`${shape}, ${form}`, files]));

/** The kind of set, and a digest of its items and names. */
export const summarise = (reading) =>
  reading.then(
    ({ set, names }) =>
      `${Object.keys(set)} ${createHash('sha256')
        .update(JSON.stringify([set, names]))
        .digest('hex')
        .slice(0, 8)}`,
    () => 'refused',
  );
