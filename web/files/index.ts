export { needsRecords } from './alike.js';
export type * from './common/types.js';
export { formatGlossary, parseGlossary } from './glossary.js';
export { findFragileCell } from './pairs/find-names.js';
export { formatPairs } from './pairs/format.js';
export { parsePairs } from './pairs/parse.js';
export { formatTmx } from './pairs/tmx.js';
export { formatWorkbook } from './pairs/write-workbook.js';
export { readSet } from './read-set.js';
