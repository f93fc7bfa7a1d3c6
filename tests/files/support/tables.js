// Tables and arrays for tests to read, written as other programs write them.
import { readSet } from 'convex-kernelized-sorting/files';
import { filesOf, zipOf } from './make.js';

export const readOne = (name, data, options) => readSet(filesOf({ [name]: data }), options);

export const rowsOf = ({ rows, cols, data }) =>
  Array.from({ length: rows }, (_, row) => [...data.subarray(row * cols, (row + 1) * cols)]);

/** The places within one file that were left out, such as "row 3". */
export const placesOf = ({ skipped }) => skipped.map(({ name }) => name.slice(name.indexOf(': ') + 2));

export const SENTENCES = [
  'The tide covers the causeway at noon',
  'Both ferries wait behind the breakwater',
  'A heron stands in the harbour all winter',
  'Nets are mended on the long stone quay',
];

/** A line for each sentence. */
export const linesOf = (line) => SENTENCES.map(line).join('\n');

const SETTERS = {
  f4: 'setFloat32',
  f8: 'setFloat64',
  i2: 'setInt16',
  i8: 'setBigInt64',
  u1: 'setUint8',
  c8: 'setFloat64',
};

/** `values` are in the order of the file. */
export function npyOf(type, shape, values, isFortran = false) {
  const fields = `{'descr': '${type}', 'fortran_order': ${isFortran ? 'True' : 'False'}, 'shape': (${shape.join(', ')},), }`;
  const size = Number(type[2]);
  const body = new DataView(new ArrayBuffer(size * values.length));
  for (const [at, value] of values.entries()) body[SETTERS[type.slice(1)]](at * size, value, type[0] !== '>');
  return Buffer.concat([
    Buffer.from(`\x93NUMPY\x01\x00\x76\x00${fields.padEnd(117)}\n`, 'latin1'),
    Buffer.from(body.buffer),
  ]);
}

const escapeXml = (text) => text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);

/** A cell is text, a number, a boolean, null, or `{ stored, style }`, where style 1 shows a date and those from 2 on are `formats`. */
function cellXml(cell, place) {
  if (cell === null || cell === '') return '';
  if (typeof cell === 'string') return `<c r="${place}" t="inlineStr"><is><t>${escapeXml(cell)}</t></is></c>`;
  if (typeof cell === 'boolean') return `<c r="${place}" t="b"><v>${Number(cell)}</v></c>`;
  return `<c r="${place}" s="${cell.style ?? 0}"><v>${cell.stored ?? cell}</v></c>`;
}

function sheetXml(rows) {
  if (typeof rows === 'string') return `<worksheet>${rows}</worksheet>`;
  const cells = (row, number) => row.map((cell, at) => cellXml(cell, String.fromCharCode(65 + at) + number)).join('');
  return `<worksheet><sheetData>${rows.map((row, at) => `<row r="${at + 1}">${cells(row, at + 1)}</row>`).join('')}</sheetData></worksheet>`;
}

/** A sheet whose name starts with "Hidden" is hidden, one that is null is a chart, and a string is its XML. */
export function xlsxOf(sheets, { formats = [], settings = '' } = {}) {
  const relations = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const entries = Object.entries(sheets);
  const listed = entries.map(
    ([name], at) =>
      `<sheet name="${name}" sheetId="${at + 1}"${name.startsWith('Hidden') ? ' state="hidden"' : ''} r:id="r${at}"/>`,
  );
  const targets = entries.map(
    ([, rows], at) =>
      `<Relationship Id="r${at}" Type="${relations}/${rows ? 'worksheet' : 'chartsheet'}" Target="worksheets/sheet${at}.xml"/>`,
  );
  const codes = formats.map((code, at) => `<numFmt numFmtId="${164 + at}" formatCode="${escapeXml(code)}"/>`);
  const styles = [0, 14, ...formats.map((_, at) => 164 + at)].map((id) => `<xf numFmtId="${id}"/>`);
  return zipOf({
    'xl/workbook.xml': `<workbook xmlns:r="${relations}">${settings}<sheets>${listed.join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${targets.join('')}</Relationships>`,
    'xl/styles.xml': `<styleSheet><numFmts>${codes.join('')}</numFmts><cellXfs>${styles.join('')}</cellXfs></styleSheet>`,
    ...Object.fromEntries(entries.map(([, rows], at) => [`xl/worksheets/sheet${at}.xml`, sheetXml(rows ?? [])])),
  });
}
