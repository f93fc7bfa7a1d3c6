// web/common/mention.ts
import { CksError } from "./browser.js";
var PATH = /^(options\.\w+|[a-z]\w*)(?:\.\w+)?(?:\[(\d+)\](?:\[(\d+)\])?)?/;
function mention(path) {
  const [, argument, item, column] = PATH.exec(path) ?? [];
  if (!argument) return path;
  return { text: path, argument, ...item && { item: Number(item) }, ...column && { column: Number(column) } };
}
var refusal = (code, path, ...rest) => new CksError(code, [mention(path), " ", ...rest]);

// web/common/limits.ts
var LIMITS = {
  /** In one set under 'auto', where a number is kept for every two items. */
  denseItems: 1e4,
  /** In one set under 'auto', where none is: both sets are of one kind, and that kind allows it. */
  sparseItems: 25e4,
  /** The same, when both sets are records. */
  records: 1e6,
  /** In one set under the other methods. */
  items: {
    cks: 3e3,
    ks: 2e3,
    "ks-p": 1e3,
    lsom: 1e3,
    manifold: 1e3,
    cca: 2e3,
    length: 2e3
  },
  layout: { items: 3e3, cells: 1e6, points: 1e5 },
  /** On one side of `align`, over all the texts. */
  align: { sentences: 25e4, characters: 3e7 },
  /** In one matrix, such as the costs of `assign` or a set's vectors. */
  entries: 1e8,
  /** In one set of records, not counting those that are empty throughout. */
  columns: 200,
  edges: 5e6,
  /** In sparse `hints`. */
  hintPairs: 1e7,
  glossaryEntries: 1e6,
  /** On either side of `fitMap`. */
  mapColumns: 4096,
  /** Over all the documents or labels of one set. */
  characters: 1e8,
  /** Over all the cells of one set of records. */
  recordCharacters: 25e7
};
function checkLimit(path, amount, unit, limit, remedy) {
  if (amount <= limit) return;
  const [has, most] = [amount, limit].map((count) => count.toLocaleString("en"));
  throw refusal("too-large", path, `has ${has} ${unit}, and the limit is ${most}. ${remedy}`);
}

// web/files/common/commonest.ts
function commonest(values) {
  const counts = /* @__PURE__ */ new Map();
  let best = values[0];
  for (const value of values) {
    const count = (counts.get(value) ?? 0) + 1;
    counts.set(value, count);
    if (count >= (counts.get(best) ?? 0)) best = value;
  }
  return best;
}

// web/files/common/names.ts
var collator = new Intl.Collator("en", { numeric: true });
function compareNames(first, second) {
  return collator.compare(first, second) || Number(first > second) - Number(first < second);
}
function sharedFolder(paths) {
  const parent = (path) => path.replace(/[^/]*\/?$/, "");
  let folder = parent(paths[0] ?? "");
  for (const path of paths) {
    while (!path.startsWith(folder)) folder = parent(folder);
  }
  return folder;
}
function makeUnique(names) {
  const given = new Set(names);
  if (given.size === names.length) return names;
  const lastNumber = /* @__PURE__ */ new Map();
  return names.map((name) => {
    let number = (lastNumber.get(name) ?? 0) + 1;
    while (number > 1 && given.has(`${name} (${number})`)) number++;
    lastNumber.set(name, number);
    return number === 1 ? name : `${name} (${number})`;
  });
}
function headingsOf(records) {
  const headings = /* @__PURE__ */ new Set();
  for (const record of records) for (const heading of Object.keys(record)) headings.add(heading);
  return [...headings];
}

// web/files/common/problems.ts
import { CksError as CksError3 } from "./browser.js";

// web/common/failures.ts
import { CksError as CksError2 } from "./browser.js";
var detail = (cause) => cause instanceof Error ? cause.message : String(cause);
var isOutOfMemory = (cause) => /out of memory|allocation failed|(not|cannot|failed to) allocate|ENOMEM/i.test(detail(cause));
function outOfMemory(cause) {
  return new CksError2("out-of-memory", `Memory ran out (${detail(cause)}). Use fewer or smaller items.`, { cause });
}

// web/files/common/problems.ts
var LONGEST_QUOTE = 40;
var quote = (text) => `"${text.slice(0, LONGEST_QUOTE)}${text.length > LONGEST_QUOTE ? "\u2026" : ""}"`;
var oneOfMany = (name, count) => count > 1 ? `${name} (and ${count - 1} more)` : name;
function describeFailure(name, error) {
  if (error instanceof CksError3) return { name, code: error.code, message: error.message };
  if (isOutOfMemory(error)) return describeFailure(name, outOfMemory(error));
  const [line] = (error instanceof Error ? error.message : String(error)).split("\n");
  const cause = line.replace(/^(E[A-Z]+: [^,]+), \w+ '.*/, "$1").replace(/[.:\s]+$/, "");
  return { name, code: "unreadable", message: `It cannot be read, and may be damaged (${cause}).` };
}
async function library(name, loading) {
  try {
    return await loading;
  } catch (cause) {
    const remedy = "document" in globalThis ? "Check the connection, and reload." : `Run: npm install ${name}`;
    throw new CksError3("missing-reader", `It needs the package ${name}, which did not load. ${remedy}`, { cause });
  }
}

// web/files/tables/numbers.ts
import { CksError as CksError4 } from "./browser.js";
var numeral = (mark, grouping) => new RegExp(
  `^[+-]?(?=[${mark}]?\\d)(\\d*|[1-9]\\d{0,2}([${grouping}\\s'\u2019]\\d{3})+)([${mark}]\\d*)?(e[+-]?\\d+)?$`,
  "i"
);
var NUMERAL = { ".": numeral(".", ","), ",": numeral(",", ".") };
var ALL_BUT_DIGITS_AND = { ".": /[,\s'’]/g, ",": /[.\s'’]/g };
var PLAIN = /^-?\d+(\.\d+)?(e[+-]?\d+)?$/;
var FULL_WIDTH = /[！-～]/g;
var LOSS = /^\((.+)\)$|^(.+)-$/;
var tidy = (cell) => cell.trim().replace(FULL_WIDTH, (character) => character.normalize("NFKC")).replace("\u2212", "-").replace(LOSS, "-$1$2");
var isMissing = (cell) => /^(|-|\?|na|#?n\/a|nan|null|none)$/i.test(cell.trim());
var isCode = (cell = "") => /\d/.test(cell) && !/\s/.test(cell);
function isNumeral(cell) {
  if (PLAIN.test(cell)) return true;
  const text = tidy(cell);
  return !/^\(\d+\)$/.test(cell) && (NUMERAL["."].test(text) || NUMERAL[","].test(text));
}
function parseNumber(cell, mark) {
  if (mark === "." && PLAIN.test(cell)) return Number(cell);
  const text = tidy(cell);
  return NUMERAL[mark].test(text) ? Number(text.replace(ALL_BUT_DIGITS_AND[mark], "").replace(",", ".")) : Number.NaN;
}
async function findDecimalMark(rows, columns, delimiter, pace) {
  const usual = delimiter === ";" ? "," : ".";
  const examples = {};
  for (const row of rows) {
    await pace();
    for (const column of columns) {
      const cell = row.cells[column] ?? "";
      if (examples["."] && PLAIN.test(cell)) continue;
      const text = tidy(cell);
      if (!/[.,]/.test(text)) continue;
      const [point, comma] = [NUMERAL["."].test(text), NUMERAL[","].test(text)];
      if (point !== comma) examples[point ? "." : ","] ??= `${quote(text)} in ${row.place}`;
      else if (point && !text.includes(usual)) examples.doubtful ??= `${quote(text)} in ${row.place}`;
    }
  }
  if (examples["."] && examples[","]) {
    const mixture = `a decimal point (${examples["."]}) and a decimal comma (${examples[","]})`;
    throw new CksError4("ambiguous", `It has both ${mixture}. Use one of them throughout.`);
  }
  if (examples["."] || examples[","]) return examples["."] ? "." : ",";
  if (!examples.doubtful) return usual;
  throw new CksError4(
    "ambiguous",
    `${examples.doubtful} could have decimals or thousands. Save it with commas between cells, decimal points and no thousands separators.`
  );
}

// web/files/tables/vector-cells.ts
var NUMBER = /^([+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?|[+-]?(nan|inf|infinity)|null|none|na|\.\.\.)$/i;
var BRACKETED = /^(?:c|(?:np\.)?array|tensor)?[[({]+([^[\]{}()]*)[\])}]+(?:,\s*\w+=.*\))?$/s;
var TYPED_NUMBER = /np\.\w+\(([^()]*)\)/g;
var LEAST_BARE_FRACTIONS = 3;
function parseList(cell) {
  if (!/^\s*([[({\d.+-]|c\(|(np\.)?array|tensor)/.test(cell)) return [];
  const text = cell.trim().replace(TYPED_NUMBER, "$1");
  const inner = BRACKETED.exec(text)?.[1];
  const parts = (inner ?? text).split(/[\s,;|]+/).filter(Boolean);
  if (parts.length < 2 || !parts.every((part) => NUMBER.test(part))) return [];
  const isPlain = inner !== void 0 || parts.filter((part) => part.includes(".")).length >= LEAST_BARE_FRACTIONS;
  return isPlain ? parts.map(Number) : [];
}

// web/files/tables/columns.ts
var SAMPLE_ROWS = 200;
var PROSE_LENGTH = 25;
var LONG_INTEGER = /^\s*\d{16,}\s*$/;
var NAME_HEADING = /^(_?id|.+[ _]id|name|key|label|file|file[ _]?name|path|title|item|index|unnamed: 0)$/i;
var TEXT_HEADING = /^(text|body|contents?|document|sentence|paragraph|passage|abstract)$/i;
var KEY_HEADING = /(^|[ _.-])(id|[gu]uid|identifier|sku|ean|isbn|no|nr|number|key|code)\.?$|nummer$|^id[ _.-]/i;
var AXIS_HEADING = /^([a-z]?|.*\d)$/i;
var END_HEADINGS = [
  ["source", "target"],
  ["from", "to"],
  ["src", "dst"],
  ["node1", "node2"]
];
var isNameHeading = (heading) => NAME_HEADING.test(heading.trim());
var isTextHeading = (heading) => TEXT_HEADING.test(heading.trim());
var isKeyHeading = (heading) => KEY_HEADING.test(heading.replace(/([a-z])([A-Z])/g, "$1 $2"));
var isAxisHeading = (heading) => AXIS_HEADING.test(heading);
var isKnownHeading = (heading) => heading.length < PROSE_LENGTH && (isNameHeading(heading) || isTextHeading(heading) || /^description$|[a-z]I[dD]$/.test(heading));
var plainHeading = (heading) => heading.trim().normalize().toLowerCase();
var sameHeading = (first, second) => plainHeading(first) === plainHeading(second);
function underHeadings(rows, wanted) {
  const at = rows.findIndex(({ cells }) => wanted.every((heading) => cells.some((cell) => sameHeading(cell, heading))));
  return at < 0 ? void 0 : { headings: rows[at].cells.map(plainHeading), body: rows.slice(at + 1) };
}
var columnName = ({ heading, index }) => `column ${heading ? quote(heading) : index + 1}`;
var cellOf = ({ cells }, { index }) => cells[index]?.trim() ?? "";
function isText({ heading, holds, sample }) {
  if (holds !== "labels" && holds !== "prose") return false;
  const count = (pattern) => sample.join("").match(pattern)?.length ?? 0;
  return isTextHeading(heading) || count(/\p{L}/gu) > 2 * count(/\d/g);
}
function describeColumns(rows, header) {
  const names = makeUnique(header.map((heading, index) => heading || `column ${index + 1}`));
  return header.map((heading, index) => {
    const sample = [];
    for (let at = 0; at < rows.length && sample.length < SAMPLE_ROWS; at++) {
      const cell = rows[at].cells[index];
      if (cell && !isMissing(cell)) sample.push(cell.trim());
    }
    return { index, heading, name: names[index], holds: describeCells(sample), sample };
  });
}
var usualListLength = (cells) => commonest(cells.map((cell) => parseList(cell).length));
function describeCells(cells) {
  if (cells.length === 0) return "nothing";
  const mostly = (is) => 2 * cells.filter(is).length >= cells.length;
  if (mostly(isNumeral)) return mostly((cell) => LONG_INTEGER.test(cell)) ? "labels" : "numbers";
  const length = usualListLength(cells);
  const fits2 = (cell) => parseList(cell).length === length;
  if (length > 0 && (cells.every(fits2) || mostly((cell) => fits2(cell) && cell.includes(".")))) return "lists";
  const isLong = cells.reduce((sum, { length: length2 }) => sum + length2, 0) >= PROSE_LENGTH * cells.length;
  return isLong && cells.some((cell) => /[^!-~]/.test(cell)) ? "prose" : "labels";
}
function findEdgeColumns(header = []) {
  const find = (wanted) => header.findIndex((heading) => sameHeading(heading.replace(/[ _]/, ""), wanted));
  const ends = END_HEADINGS.map((pair) => pair.map(find)).find((found) => !found.includes(-1));
  const weight = ["weight", "weights"].map(find).find((index) => index >= 0);
  return ends && { ends, weight };
}

// web/files/tables/axes.ts
var MOST_ATTRIBUTES = 12;
var MOST_STEPS = 12;
var COUNT = /^\d+([.,]0+)?$/;
var valuesOf = (columns) => [...new Set(columns.flatMap(({ sample }) => sample))];
function findEmbedding(numbers, width = numbers.length) {
  const axes = numbers.filter(({ heading }) => isAxisHeading(heading));
  const areMany = axes.length > MOST_ATTRIBUTES;
  if (width >= LIMITS.columns) return areMany && width - axes.length < LIMITS.columns ? axes : numbers;
  if (!areMany) return [];
  const isUnheaded = axes.every(({ heading }) => heading === "");
  return isUnheaded || valuesOf(axes).filter((value) => !COUNT.test(value)).length > MOST_STEPS ? axes : [];
}
function areScores(numbers) {
  if (numbers.length > MOST_ATTRIBUTES) return findEmbedding(numbers).length === 0;
  const values = valuesOf(numbers);
  const cells = numbers.reduce((sum, { sample }) => sum + sample.length, 0);
  return numbers.length > 3 && numbers.every(({ heading }) => /\d$/.test(heading)) && values.length <= Math.min(MOST_STEPS, cells / 2);
}

// web/files/tables/ids.ts
var INDEX_HEADING = /^(#|index|row)$/i;
var PRICE_HEADING = /price|cost|amount|total|preis|prix|precio/i;
var CODE = /^(?=.*\d)(\p{L}[\p{L}\d_/#-]*|(?=.*\p{L}.*\d)[\p{L}\d]{6,}|[\da-f]{8}(-[\da-f]+){4})$/iu;
var COMPACT_DATE = /^(19|20)\d\d[01]\d[0-3]\d$/;
var LONGEST_NAME = 60;
var LEAST_DISTINCT_NAMES = 0.75;
function isOwnId(column, { hasHeader, rows }) {
  const { heading, holds, index } = column;
  if (heading === "") return hasHeader && index === 0 && !isText(column);
  if (/^_?id$/i.test(heading)) return true;
  if (holds !== "numbers") return false;
  return /^unnamed: 0$/i.test(heading) || INDEX_HEADING.test(heading) && allDiffer(column, rows);
}
function isNumbering(names) {
  const stem = names[0].replace(/\d+$/, "");
  let [least, most] = [Infinity, 0];
  for (const name of names) {
    const number = name.startsWith(stem) ? name.slice(stem.length) : "";
    if (!/^\d{1,15}$/.test(number)) return false;
    [least, most] = [Math.min(least, Number(number)), Math.max(most, Number(number))];
  }
  return most - least < 2 * names.length;
}
var countsUp = ({ sample }) => isNumbering(sample) && sample.map((cell) => Number(/\d+$/.exec(cell))).every((number, at, all) => number === all[0] + at);
function looksLikeKey(column) {
  const { heading, holds, sample, index } = column;
  const all = (pattern) => sample.every((cell) => pattern.test(cell));
  if (holds === "nothing" || holds === "lists" || isTextHeading(heading) || PRICE_HEADING.test(heading)) return false;
  if (isKeyHeading(heading)) return holds === "numbers" ? all(/^\d+([.,]0+)?$/) : all(/^\S+$/);
  if (holds === "numbers" && isNameHeading(heading)) return all(/^\w+$/);
  if (!all(/^\d+$/)) return all(/^\S+$/) && 4 * sample.filter((cell) => CODE.test(cell)).length >= 3 * sample.length;
  if (holds === "labels" || sample.some((cell) => /^0\d/.test(cell))) return true;
  if (isAxisHeading(heading) || all(COMPACT_DATE)) return false;
  if (sample.length > 2 && countsUp(column)) return true;
  const { length } = sample[0];
  return all(new RegExp(`^\\d{${length}}$`)) && length >= (index === 0 ? 4 : 7) && !all(/(0|99)$/);
}
function allDiffer(column, rows) {
  const seen = /* @__PURE__ */ new Set();
  return rows.every((row) => cellOf(row, column) === "" || seen.size < seen.add(cellOf(row, column)).size);
}
var isKey = (column, rows) => looksLikeKey(column) && allDiffer(column, rows) && rows.every((row) => cellOf(row, column) !== "");
var couldName = ({ heading, holds, sample }) => (holds === "labels" || holds === "prose") && !isTextHeading(heading) && sample.join("").length <= LONGEST_NAME * sample.length && new Set(sample).size >= LEAST_DISTINCT_NAMES * sample.length;
function findNames(among, own, rows) {
  const isRowNumber = (column) => countsUp(column) && Number(column.sample[0]) <= 1;
  const others = among.filter((column) => column.holds !== "nothing" && !own.includes(column));
  const keys = others.filter((column) => !isRowNumber(column));
  const words = others.filter(({ holds }) => holds !== "numbers");
  return own.find((column) => among.includes(column) && (/id$/i.test(column.heading) || column.holds !== "numbers")) ?? keys.find((column) => isKeyHeading(column.heading) && isKey(column, rows)) ?? keys.find((column) => isKey(column, rows)) ?? others.find((column) => isRowNumber(column) && isKey(column, rows)) ?? others.find((column) => isNameHeading(column.heading) && couldName(column)) ?? own.find((column) => among.includes(column)) ?? others.find((column) => isText(column) && couldName(column)) ?? words.find((column) => words.length === 1 && others.length > 2 && couldName(column));
}

// web/files/alike.ts
var LEAST_SHARED = 0.2;
var LEAST_VALUES = 3;
var UNHEADED = /^column \d+$/;
function needsRecords(own, other) {
  if (!own.columns || !("documents" in own.set || "vectors" in own.set)) return false;
  if ("records" in other.set) return true;
  if (!other.columns) return false;
  if (shareScores(own, other)) return true;
  const [first, second] = [own, other].map(factsOf);
  const isSame = (x, y) => !x.isKey && x.heading === y.heading || overlap(x.values, y.values);
  return first.some((x) => second.some((y) => isSame(x, y)));
}
function shareScores(own, other) {
  const [first, second] = [own, other].map(scoreHeadings);
  return 2 * first.filter((heading) => second.includes(heading)).length > Math.min(first.length, second.length);
}
function scoreHeadings({ set, tables: [table] = [], columns = [] }) {
  if (!("vectors" in set)) return [];
  const numbers = columns.filter(({ heading }) => table.columns.includes(heading) && !UNHEADED.test(heading)).map(({ heading, cells }) => ({ heading, sample: cells.slice(0, SAMPLE_ROWS) }));
  if (!areScores(numbers)) return [];
  return numbers.map(({ heading }) => heading.toLowerCase());
}
function factsOf({ set, tables: [table] = [], columns = [], names }) {
  const attributes = "documents" in set || table.columns.length > MOST_ATTRIBUTES ? [] : table.columns.filter((each) => !isAxisHeading(each));
  const { idColumn } = table;
  const hasKey = idColumn && !/^(_?id|msgid)$/i.test(idColumn) && !table.columns.includes(idColumn) && !isNumbering(names);
  return columns.filter(({ heading }) => attributes.includes(heading) || hasKey && heading === table.idColumn).map(({ heading, cells }) => ({
    heading: heading.toLowerCase(),
    isKey: heading === table.idColumn,
    values: new Set(cells.map((cell) => cell.toLowerCase().replace(/^0+/, "")))
  }));
}
function overlap(first, second) {
  const shared = [...first].filter((value) => second.has(value)).length;
  return shared >= Math.max(LEAST_VALUES, LEAST_SHARED * Math.min(first.size, second.size));
}

// web/files/glossary.ts
import { CksError as CksError14 } from "./browser.js";

// web/common/values.ts
var LONGEST_QUOTE2 = 40;
var typeName = (value) => Object.prototype.toString.call(value).slice(8, -1);
var isCount = (value) => Number.isSafeInteger(value) && value >= 0;
var isPositiveCount = (value) => isCount(value) && value > 0;
function isList(value) {
  return typeof value === "object" && value !== null && "length" in value && isCount(value.length);
}
function isRecord(value) {
  return typeof value === "object" && value !== null && !isList(value) && !(value instanceof Promise);
}
function presentKeys(record) {
  return Object.keys(record).filter((key) => record[key] !== void 0);
}
function describe(value) {
  if (typeof value === "string") return `'${value.slice(0, LONGEST_QUOTE2)}${value.length > LONGEST_QUOTE2 ? "\u2026" : ""}'`;
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "function") return "a function";
  if (value instanceof Promise) return "a Promise that has not been awaited";
  if (isList(value)) return `${typeName(value)}(${value.length})`;
  return isRecord(value) && typeName(value) !== "Date" ? "an object" : String(value);
}
function mustBe(code, path, expected, actual) {
  return refusal(code, path, `must be ${expected}, but it is ${describe(actual)}.`);
}

// web/input/glossary.ts
function readGlossary(entries, path = "options.glossary", code = "invalid-option") {
  if (!Array.isArray(entries)) throw mustBe(code, path, "an array of { a, b, weight? }", entries);
  checkLimit(path, entries.length, "entries", LIMITS.glossaryEntries, "Keep only the surest.");
  return Array.from(entries, (entry, index) => {
    const at = `${path}[${index}]`;
    if (!isRecord(entry)) throw mustBe(code, at, "{ a: term, b: term }", entry);
    const [a, b] = ["a", "b"].map((side) => {
      const term = entry[side];
      if (typeof term === "string" && term.trim() !== "") return term;
      throw mustBe(code, `${at}.${side}`, "a word or a phrase", term);
    });
    const { weight = 1 } = entry;
    if (typeof weight === "number" && weight >= 0 && weight < Infinity) return { a, b, weight };
    throw mustBe(code, `${at}.weight`, "a finite number, 0 or more", weight);
  });
}

// web/files/common/source.ts
var isSource = (found) => "bytes" in found;
async function bytesOf(file) {
  if (typeof file?.arrayBuffer !== "function") throw mustBe("invalid-input", "file", "a File or a Blob", file);
  return new Uint8Array(await file.arrayBuffer());
}
var isMatrix = (as) => as === "kernel" || as === "distances";

// web/files/common/text.ts
import { CksError as CksError5 } from "./browser.js";
var loadDecoder = () => library("@exodus/bytes", import("@exodus/bytes/encoding-browser.js"));
async function checkEncoding(label, path) {
  const name = (await loadDecoder()).normalizeEncoding(label);
  if (name && name !== "replacement") return;
  throw mustBe("invalid-option", path, "an encoding such as 'windows-1252' or 'shift_jis'", label);
}
async function decodeText(bytes, encoding = "utf-8") {
  const { getBOMEncoding, TextDecoder: TextDecoder2 } = await loadDecoder();
  const name = getBOMEncoding(bytes) ?? encoding;
  const notText = (detail2 = "") => new CksError5(
    "not-utf8",
    `It is not ${name.toUpperCase()} text${detail2}. Set the option "encoding", as to windows-1252 or utf-16le, or save it as UTF-8, which spreadsheets call "CSV UTF-8".`
  );
  let text;
  try {
    text = evenLineEnds(new TextDecoder2(name, { fatal: true }).decode(bytes));
  } catch {
    throw notText();
  }
  const nul = text.indexOf("\0");
  if (nul >= 0) throw notText(`: line ${text.slice(0, nul).split("\n").length} holds a NUL character`);
  return text;
}
async function decodeHtml(bytes, encoding) {
  const { getEncoding } = await library("encoding-sniffer", import("encoding-sniffer/sniffer"));
  return decodeText(bytes, encoding ?? getEncoding(bytes, { defaultEncoding: "utf-8" }));
}
var evenLineEnds = (text) => text.replace(/\r\n?/g, "\n");
var isBlank = (text) => !/\S/.test(text);

// web/files/platform/browser.ts
import { CksError as CksError8 } from "./browser.js";

// web/files/images/decode-browser.ts
import { CksError as CksError7 } from "./browser.js";

// web/files/common/limits.ts
var MEGABYTE = 1e6;
var FILE_LIMITS = {
  /** A full set, and as many again that are left out. */
  files: 2 * LIMITS.sparseItems,
  /** Each takes up to 100 KB once read. `match` takes half as many, so a caller may still choose among them. */
  images: 2e4,
  /** Of one file. Twice this would not fit in a JavaScript string. */
  bytes: 250 * MEGABYTE,
  /** Of a .npy file: the largest matrix in doubles, and its header. */
  arrayBytes: 8 * LIMITS.entries + MEGABYTE,
  /** The rows that a table may have beside its items. */
  titles: 100,
  /** Of a table: the largest matrix, and its names. JSON lines have a cell for every field that any line has. */
  cells: LIMITS.entries + 4 * LIMITS.sparseItems,
  /** What unpacking may add to an archive's size. Photos add nothing, so an archive of them can be of any size. */
  unpackedGrowth: 250 * MEGABYTE,
  /** A folder's archive, unlike a document's, is unpacked a file at a time. It may instead add this many times its size. */
  unpackedRatio: 20,
  /** A sharp thumbnail, and more than the image kernels use. */
  longestSide: 160
};

// web/files/images/container.ts
var SIGNATURES = {
  png: /^\x89PNG/,
  webp: /^RIFF.{4}WEBP/s,
  bmp: /^BM/,
  tiff: /^(II[*+]|MM.[*+])/s,
  heic: /^.{4}ftyp(he[iv][cx]|m[is]f1(?!.*avif))/s
};
var latin1 = (bytes, start, length) => String.fromCharCode(...bytes.subarray(start, start + length));
var viewOf = (bytes) => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
function containerOf(bytes) {
  const start = latin1(bytes, 0, 40);
  return Object.keys(SIGNATURES).find((name) => SIGNATURES[name].test(start));
}
var PNG_COLOUR_HINTS = ["gAMA", "cHRM", "cICP"];
function withoutColourHints(png) {
  const kept = [png.subarray(0, 8)];
  let at = 8;
  while (at + 12 <= png.length && latin1(png, at + 4, 4) !== "IDAT") {
    const end = at + 12 + viewOf(png).getUint32(at);
    if (!PNG_COLOUR_HINTS.includes(latin1(png, at + 4, 4))) kept.push(png.subarray(at, end));
    at = end;
  }
  return [...kept, png.subarray(at)];
}
function takeOrientation(webp) {
  for (let at = 12; at + 8 <= webp.length; ) {
    const size = viewOf(webp).getUint32(at + 4, true);
    if (latin1(webp, at, 4) === "EXIF") {
      const upright = new Uint8Array(webp);
      const start = at + 8 + (latin1(webp, at + 8, 4) === "Exif" ? 6 : 0);
      return { upright, orientation: resetOrientation(upright.subarray(start, at + 8 + size)) };
    }
    at += 8 + size + size % 2;
  }
  return { upright: webp, orientation: 1 };
}
var ORIENTATION_TAG = 274;
var TAG_BYTES = 12;
function resetOrientation(exif) {
  const view = viewOf(exif);
  const isLittle = latin1(exif, 0, 2) === "II";
  const directory = exif.length < 8 ? Infinity : view.getUint32(4, isLittle);
  const count = directory + 2 > exif.length ? 0 : view.getUint16(directory, isLittle);
  const end = Math.min(exif.length, directory + 2 + count * TAG_BYTES);
  for (let at = directory + 2; at + TAG_BYTES <= end; at += TAG_BYTES) {
    if (view.getUint16(at, isLittle) !== ORIENTATION_TAG) continue;
    const orientation = view.getUint16(at + 8, isLittle);
    view.setUint16(at + 8, 1, isLittle);
    return orientation;
  }
  return 1;
}

// web/files/images/orient.ts
function orient(picture, orientation) {
  if (!(orientation >= 2 && orientation <= 8)) return picture;
  const transposes = orientation >= 5;
  const flipsX = [2, 3, 7, 8].includes(orientation);
  const flipsY = [3, 4, 6, 7].includes(orientation);
  const [width, height] = transposes ? [picture.height, picture.width] : [picture.width, picture.height];
  const data = new Uint8ClampedArray(picture.data.length);
  for (let y = 0; y < picture.height; y++) {
    for (let x = 0; x < picture.width; x++) {
      const across = flipsX ? picture.width - 1 - x : x;
      const down = flipsY ? picture.height - 1 - y : y;
      const from = 4 * (y * picture.width + x);
      data.set(picture.data.subarray(from, from + 4), 4 * (transposes ? across * width + down : down * width + across));
    }
  }
  return { width, height, data };
}

// web/files/images/tiff.ts
import { CksError as CksError6 } from "./browser.js";
var DECODED = {
  t259: { about: "compression", values: [1, 2, 3, 4, 5, 7, 8, 32773, 32946] },
  t262: { about: "colour model", values: [2, 0, 1, 3, 5, 6] },
  t284: { about: "arrangement of channels", values: [1] },
  t339: { about: "kind of number", values: [1] }
};
var MOST_PIXELS = 25e7;
async function decodeTiff(bytes) {
  const { default: utif } = await library("utif2", import("utif2"));
  const { buffer } = new Uint8Array(bytes);
  const [page] = utif.decode(buffer);
  const tag = (name) => page?.[name]?.[0];
  const pixels = (tag("t256") ?? 0) * (tag("t257") ?? 0);
  if (pixels === 0) throw new Error("no page was found in it");
  checkLimit("It", pixels, "pixels", MOST_PIXELS, "Make it smaller.");
  for (const [name, { about, values }] of Object.entries(DECODED)) {
    if (values.includes(tag(name) ?? values[0])) continue;
    const remedy = "Save it as JPEG or PNG, or read it with the command or in Node.";
    throw new CksError6("unsupported", `This browser cannot decode a TIFF with its ${about}. ${remedy}`);
  }
  utif.decodeImage(buffer, page);
  const image = new ImageData(new Uint8ClampedArray(utif.toRGBA8(page)), page.width, page.height);
  return { image, orientation: tag("t274") ?? 1 };
}

// web/files/images/decode-browser.ts
async function decodeImage(bytes, isSvg) {
  if (isSvg) return decodeSvg(new Blob([bytes], { type: "image/svg+xml" }));
  const container = containerOf(bytes);
  if (container === "tiff") {
    const { image, orientation } = await decodeTiff(bytes);
    return orient(await shrink(image), orientation);
  }
  if (container === "webp") {
    const { upright, orientation } = takeOrientation(bytes);
    return orient(await shrink(new Blob([upright])), orientation);
  }
  return shrink(new Blob(container === "png" ? withoutColourHints(bytes) : [bytes])).catch((cause) => {
    if (container !== "heic") throw cause;
    const remedy = "Save it as JPEG or PNG, or read it with the command or in Node.";
    throw new CksError7("unsupported", `This browser cannot decode HEIC. ${remedy}`, { cause });
  });
}
async function shrink(image) {
  const full = await createImageBitmap(image);
  const { width, height } = fit(full);
  const small = await createImageBitmap(full, {
    resizeWidth: width,
    resizeHeight: height,
    resizeQuality: "high"
  }).finally(() => full.close());
  const picture = draw(small, width, height);
  small.close();
  return picture;
}
async function decodeSvg(svg) {
  const image = new Image();
  image.src = URL.createObjectURL(svg);
  try {
    await image.decode();
    const side = FILE_LIMITS.longestSide;
    const { width, height } = fit({ width: image.width || side, height: image.height || side });
    return draw(image, width, height);
  } finally {
    URL.revokeObjectURL(image.src);
  }
}
function fit({ width, height }) {
  const scale = Math.min(1, FILE_LIMITS.longestSide / Math.max(width, height));
  return { width: Math.max(1, Math.round(width * scale)), height: Math.max(1, Math.round(height * scale)) };
}
function draw(image, width, height) {
  const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  if (!context) throw new CksError7("out-of-memory", "The browser gave no canvas to draw it on. Close other tabs.");
  context.drawImage(image, 0, 0, width, height);
  return { width, height, data: context.getImageData(0, 0, width, height).data };
}

// web/files/platform/browser.ts
function nextTask() {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}
function listPath(path) {
  throw new CksError8("invalid-input", `'${path}' is a path, which only Node can read. Pass a list of Files.`);
}

// web/files/platform/pace.ts
var SLICE_MILLISECONDS = 16;
function createPace(signal) {
  let sliceStart = performance.now();
  return async () => {
    if (performance.now() - sliceStart > SLICE_MILLISECONDS) {
      await nextTask();
      sliceStart = performance.now();
    }
    signal?.throwIfAborted();
  };
}

// web/files/tables/delimited.ts
import { CksError as CksError9 } from "./browser.js";

// web/files/tables/row.ts
var Row = class _Row {
  cells;
  /** As a spreadsheet counts, from 1. */
  number;
  unit;
  constructor(cells, number, unit = "row") {
    this.cells = cells;
    this.number = number;
    this.unit = unit;
  }
  /** Where a user finds it, such as "row 3". */
  get place() {
    return `${this.unit} ${this.number}`;
  }
  /** Without the empty cells that spreadsheets pad a row with. */
  get width() {
    return this.cells.findLastIndex((cell) => !isBlank(cell)) + 1;
  }
  withCells(cells) {
    return new _Row(cells, this.number, this.unit);
  }
  skip(message, code = "invalid-row") {
    return { name: this.place, code, message };
  }
};
function checkTableSize(rows, cells) {
  checkLimit("It", rows, "rows or more", LIMITS.edges + FILE_LIMITS.titles, "Split it into smaller sets.");
  checkLimit("It", cells, "cells or more", FILE_LIMITS.cells, "Use fewer rows or columns.");
}

// web/files/tables/delimited.ts
var CHUNK_LENGTH = 5e5;
var MOST_CHUNKS = 50;
var SHARED = { characters: 2e7, columns: 20, values: 5e4 };
var DELIMITER_LINE = /^"?sep=(.)"?\n/i;
var loadPapa = async () => (await library("papaparse", import("papaparse"))).default;
async function parseRows(text, delimiter, pace, fastMode) {
  const quoted2 = await parseCells(text, { delimiter, fastMode }, pace);
  const broken = quoted2.broken ?? findSwallowingRow(quoted2.rows, delimiter)?.number;
  if (broken === void 0) return quoted2.rows;
  if (delimiter === "	") {
    const { rows } = await parseCells(text, { delimiter, fastMode: true }, pace);
    const widths = rows.filter(({ number }) => number >= broken - 1).map(({ cells }) => cells.length);
    if (widths.every((width) => width === widths[0])) return rows;
  }
  const fault = quoted2.broken ? "does not close its cell" : "takes the lines below it into one cell";
  const remedy = "Put the whole cell in quotation marks, and double those inside it, or save the table as .xlsx.";
  throw new CksError9(
    "invalid-table",
    `Row ${broken} (line ${lineOf(broken, quoted2.rows)}) has a quotation mark that ${fault}. ${remedy}`
  );
}
var lineOf = (number, rows) => rows.reduce((line, row) => line + (row.number < number ? row.cells.join().split("\n").length - 1 : 0), number);
function findSwallowingRow(rows, delimiter) {
  const spanning = rows.filter(({ cells }) => cells.some((cell) => cell.includes("\n")));
  function swallows({ cells }) {
    const parts = cells.join(delimiter).replaceAll(`${delimiter} `, " ").split("\n");
    const lines = parts.filter((line) => !isBlank(line)).map((line) => line.split(delimiter));
    const fits2 = (line) => line.length === cells.length && cells.every((cell, at) => !isCode(cell) || isCode(line[at]) || !line[at]);
    return (lines.length - 1) * (cells.length - 1) > 1 && lines.every(fits2);
  }
  return delimiter !== " " && spanning.every(swallows) ? spanning[0] : void 0;
}
function createSharing() {
  const columns = Array.from({ length: SHARED.columns }, () => ({ seen: /* @__PURE__ */ new Map(), hits: 0 }));
  return (cell, index) => {
    const column = columns[index];
    if (!column || column.seen.size > column.hits + SHARED.values / 2) return cell;
    const earlier = column.seen.get(cell);
    if (earlier !== void 0) column.hits++;
    else if (column.seen.size < SHARED.values) column.seen.set(cell, cell);
    return earlier ?? cell;
  };
}
async function parseCells(text, dialect, pace) {
  const papa = await loadPapa();
  const rows = [];
  const share = text.length < SHARED.characters ? String : createSharing();
  let number = 0;
  let cellCount = 0;
  return new Promise((resolve, reject) => {
    papa.parse(text.replace(DELIMITER_LINE, ""), {
      ...dialect,
      newline: "\n",
      // A row that never ends is parsed again with every chunk, so there are only so many.
      chunkSize: Math.max(CHUNK_LENGTH, Math.ceil(text.length / MOST_CHUNKS)),
      chunk({ data, errors }, parser) {
        const error = errors.find(({ row = 0 }) => row < data.length);
        for (const cells of data.slice(0, error?.row)) {
          number++;
          cellCount += cells.length;
          if (!cells.every(isBlank)) rows.push(new Row(cells.map(share), number));
        }
        if (error) {
          resolve({ rows, broken: number + 1 });
          return parser.abort();
        }
        parser.pause();
        pace().then(() => checkTableSize(rows.length, cellCount)).then(() => parser.resume()).catch(reject);
      },
      complete: () => resolve({ rows })
    });
  });
}

// web/files/tables/table.ts
import { CksError as CksError11 } from "./browser.js";

// web/files/tables/footer.ts
var MOST_FOOTER_ROWS = 12;
var SUM = /^$|(^|\s)((sub-?)?totaa?l[es]?|s[uo]mm?[ae]?|gesamt\S*|итого|всего|[合总總][計计]|합계)([\s:]|$)/iu;
var MEAN = /(^|\s)(average|avg|mean|mittelwert|durchschnitt|moyenne|promedio|m[eé]dia|среднее|平均\S?)([\s:.]|$)/iu;
var NOTE = /^\s*([#*©]|```|(notes?|sources?)\s*:)/i;
var figureOf = (cell = "") => cell.replace(/[\p{Sc}%]/gu, "");
function findFooter(rows) {
  const first = Math.max(1, rows.length - MOST_FOOTER_ROWS);
  let start = rows.length;
  for (let at = rows.length - 1; at >= first; at--) {
    const { cells, width, number } = rows[at];
    const words = cells.filter((cell) => !isMissing(cell) && !isNumeral(figureOf(cell)));
    if (words.length > 1) break;
    const standsApart = number > rows[at - 1].number + 1 && /[:\d]|(\s+\S+){3}/.test(cells[0]);
    if (width === 1) {
      if ((standsApart || NOTE.test(cells[0])) && rows.slice(0, first).every((row) => row.width > 1)) start = at;
    } else if (sumsUp(words[0]?.trim() ?? cells[0].trim(), rows, at)) {
      if (start === at + 1 || rows.slice(at + 1).every((row) => row.width === 1 || isStatistic(row))) start = at;
    }
  }
  return start;
}
var isStatistic = ({ cells }) => /^(max|min|median|count|n$|st|sd|var)/i.test(cells.join(" ").trim());
function sumsUp(label, rows, at) {
  const isMean = MEAN.test(label);
  if (at < 2 || !(isMean || SUM.test(label))) return false;
  const items = rows.slice(0, at);
  const agreements = rows[at].cells.map(figureOf).flatMap((cell, index) => {
    if (!isNumeral(cell)) return [];
    const mark = [cell, figureOf(items[0].cells[index])].some((each) => /,(\d\d?|\d{4,})\s*$/.test(each)) ? "," : ".";
    const values = items.map((item) => parseNumber(figureOf(item.cells[index]), mark)).filter(Number.isFinite);
    const sum = values.reduce((total, each) => total + each, 0);
    const value = parseNumber(cell, mark);
    const rounding = 0.5 / 10 ** (cell.trim().split(mark)[1]?.length ?? 0) + 1e-9 * Math.abs(value);
    return [Math.abs((isMean ? sum / values.length : sum) - value) <= rounding];
  });
  return 2 * agreements.filter(Boolean).length > agreements.length;
}

// web/files/tables/choices.ts
import { CksError as CksError10 } from "./browser.js";
var PREVIEW = { rows: 5, characters: 200 };
var MOST_LISTED = 30;
var ROWS_PER_STEP = 64;
var indexOf = (headings, name) => headings.includes(name) ? headings.indexOf(name) : headings.findIndex((heading) => sameHeading(heading, name));
var namesChosenColumns = (cells, { column, columns = [], idColumn }) => [column, idColumn, ...columns].some((name) => typeof name === "string" && indexOf(cells, name) >= 0);
var namesOf = (columns) => columns.map(({ name }) => name);
var listHeadings = ({ columns }) => namesOf(columns.slice(0, MOST_LISTED)).map(quote).join(", ") + (columns.length > MOST_LISTED ? " and more" : "");
function withChoices(table, { as, column, columns, idColumn }) {
  const find = (name, option) => {
    const found = table.columns[indexOf(namesOf(table.columns), name)];
    if (found) return found;
    const fault = `It has no column ${quote(name)}. Set the option "${option}" to one of: ${listHeadings(table)}.`;
    throw new CksError10(option === "column" ? "no-text" : "invalid-option", fault);
  };
  const chosen = column === void 0 ? columns?.map((name) => find(name, "columns")) : [find(column, "column")];
  const id = idColumn ? find(idColumn, "idColumn") : void 0;
  const own = table.columns.length > 1 ? table.columns.filter((each) => isOwnId(each, table)) : [];
  const exists = (each) => each.heading !== "" || table.rows.some((row) => cellOf(row, each) !== "");
  const used = chosen ?? table.columns.filter((each) => each !== id && !own.includes(each) && exists(each));
  const among = table.columns.filter((each) => !isMatrix(as) || each.holds !== "numbers" || own.includes(each));
  const names = idColumn === void 0 ? findNames(among, own, table.rows) : id;
  return { ...table, used: [...new Set(used)], isChosen: chosen !== void 0, names };
}
async function readItems(table, read, pace, shown = table.columns) {
  const { rows, names } = table;
  const kept = [];
  const contents = { items: [], skipped: [], table: summarise(table) };
  for (const [position, row] of rows.entries()) {
    if (position % ROWS_PER_STEP === 0) await pace();
    const item = read(row);
    if ("value" in item) {
      contents.items.push({ label: names && cellOf(row, names) || `item ${position + 1}`, value: item.value });
      kept.push(row);
    } else contents.skipped.push(item);
  }
  contents.columns = [];
  for (const column of shown.filter(({ heading, holds }) => heading !== "" || holds !== "nothing")) {
    await pace();
    contents.columns.push({ heading: column.name, cells: kept.map((row) => cellOf(row, column)) });
  }
  return contents;
}
var summarise = ({ columns, names, used, rows }) => ({
  headings: namesOf(columns),
  idColumn: names?.name ?? null,
  columns: namesOf(used),
  preview: rows.slice(0, PREVIEW.rows).map((row) => columns.map((each) => cellOf(row, each).slice(0, PREVIEW.characters)))
});
function unusedColumns(table) {
  const { columns, names, used, isChosen } = table;
  if (isChosen && used.length > 1) return [];
  const isSpent = (column) => column === names || used.includes(column) || isOwnId(column, table);
  return namesOf(columns.filter((column) => column.holds !== "nothing" && !isSpent(column)));
}

// web/files/tables/header.ts
var LONGEST_HEADING = 40;
var MOST_TITLES = 12;
var UNIT = /^\s*([[(].*[\])]|\S{0,3})\s*$/;
var countKnown = ({ cells }) => new Set(cells.filter(isKnownHeading)).size + (findEdgeColumns(cells) === void 0 ? 0 : 2);
function findStart(rows, usualWidth, reading2) {
  const first = rows.findIndex((row, at) => !isTitle(row, rows[at + 1], usualWidth));
  let start = Math.max(first, 0);
  for (let at = start + 1; at < Math.min(rows.length - 1, first + MOST_TITLES); at++) {
    if (rows[at - 1].width > Math.max(2, usualWidth - 1) || namesChosenColumns(rows[start].cells, reading2)) break;
    if (isBetterHeader(rows[at], rows[start], rows.slice(at + 1, at + SAMPLE_ROWS), usualWidth)) start = at;
  }
  return start;
}
function isTitle(row, below, usualWidth) {
  const { cells, width } = row;
  if (!below) return false;
  if (groupsHeadings(row, below)) return true;
  if (width >= usualWidth) return false;
  if (width === 1) return true;
  if (isNumeral(cells[0])) return false;
  if (cells[0].startsWith("#")) return true;
  if (countKnown(row) > 1 && cells.some(isTextHeading)) return false;
  const standsApart = width === 2 && below.number > row.number + 1 && !below.cells.some(isNumeral);
  return standsApart || width < usualWidth - 1 && !cells.some(isNumeral);
}
function groupsHeadings({ cells }, below) {
  const isPlainHeader = (row) => findEdgeColumns(row) !== void 0 || isNameHeading(row[0]);
  if (!cells.slice(1).some(isBlank) || isPlainHeader(cells) || cells.some(isTextHeading)) return false;
  return isPlainHeader(below.cells) && !below.cells.some(isBlank) && ![...cells, ...below.cells].some(isNumeral);
}
function isBetterHeader(row, top, below, usualWidth) {
  if (row.width < usualWidth || row.cells.slice(1, usualWidth).some(isMissing)) return false;
  const [known, knownAbove] = [countKnown(row), countKnown(top)];
  if (known > 1 && known > knownAbove) return true;
  if (known <= knownAbove && knownAbove > 0) return false;
  const isNarrow = top.width < usualWidth;
  const isShort = row.cells.every(({ length }) => length <= LONGEST_HEADING);
  if (isNarrow && isShort && (known > 0 || standsOut(row, below) || headsYears(row.cells, below))) return true;
  const hasDigit = (cell = "") => isCode(cell.trim());
  const columns = describeColumns(below, row.cells.slice(0, usualWidth));
  const telling = columns.filter(
    ({ index, holds }) => holds === "numbers" || below.every(({ cells }) => hasDigit(cells[index]))
  );
  const heads = ({ index, holds }) => holds === "numbers" ? !isNumeral(row.cells[index]) : !/\d/.test(row.cells[index]);
  if (telling.length === 0 || !telling.every(heads) || !isShort) return false;
  if (known > 0 || isNarrow && !isBlank(row.cells[0])) return true;
  const isWordAboveProse = columns.some(({ index, holds }) => holds === "prose" && !/\s/.test(row.cells[index].trim()));
  const readsAsTitle = top.cells.some((cell) => /^\p{Lu}.*(\s\S|:$)|^(19|20)\d\d\b/u.test(cell));
  if (!isWordAboveProse && !readsAsTitle) return false;
  const couldBeItem = telling.every(
    ({ index }) => hasDigit(top.cells[index]) && !/^(19|20)\d\d\b/.test(top.cells[index])
  );
  return !couldBeItem && !telling.every(({ index, holds }) => holds === "numbers" && UNIT.test(row.cells[index]));
}
function standsOut({ cells }, below) {
  const forms = [/\d/, /^\s*\p{Lu}/u, /\S \S/];
  const differs = (cell, index) => forms.some((form) => !form.test(cell) && below.every((row) => form.test(row.cells[index] ?? "")));
  return below.length > 1 && !/\d/.test(cells.join("")) && 2 * cells.filter(differs).length >= cells.length;
}
function headsYears([corner, ...cells], below) {
  const isYear = (cell = "") => /^(19|20)\d\d$/.test(cell);
  const countsUp2 = cells.length > 1 && cells.every((cell, at) => isYear(cell) && Number(cell) === Number(cells[0]) + at);
  return countsUp2 && !isNumeral(corner) && below.every((row) => !row.cells.slice(1).every(isYear));
}
function isEdge(cells, below) {
  const ends = cells.slice(0, 2);
  const recurs = below.some((row) => row.cells.slice(0, 2).some((cell) => ends.includes(cell.trim())));
  return recurs || cells.some(isNumeral);
}
function isHeader(cells, below, reading2) {
  const { as } = reading2;
  if (findEdgeColumns(cells) || namesChosenColumns(cells, reading2)) return true;
  if (as === "graph") return !isEdge(cells, below);
  if (cells.some(isTextHeading) || isNameHeading(cells[0])) return true;
  const columns = describeColumns(below, cells);
  const above = (holds) => columns.filter((each) => each.holds === holds).map((each) => each.heading);
  const [aboveNumbers, aboveLists] = [above("numbers").filter((cell) => !isMissing(cell)), above("lists")];
  if (cells[0] === "" && cells.some(isNameHeading)) return true;
  if (aboveLists.length > 0) return !aboveLists.some((cell) => parseList(cell).length > 0 || isMissing(cell));
  if (cells.every(isMissing)) return false;
  if (aboveNumbers.length === 0) {
    const isData = columns.some((each) => isLikeItsCells(each, cells.length));
    return cells.some(isKnownHeading) || below.length + cells.length > 1 && !isData;
  }
  if (!aboveNumbers.some(isNumeral)) return true;
  if (isMatrix(as)) return cells[0] === "" || below.length === cells.filter(isNumeral).length;
  if (cells[0] === "" && columns[0].holds === "labels") return true;
  if (headsYears(cells, below)) return true;
  const numerals = aboveNumbers.filter(isNumeral);
  const countsUp2 = numerals.length > 1 && numerals.every((cell, index) => cell === String(Number(numerals[0]) + index));
  const isFraction = (cell) => /[.,]\d/.test(cell) && isNumeral(cell);
  const startsCount = numerals[0] === "0" || /^\d{4}$/.test(numerals[0]);
  const isNamed = cells[0] === "" || cells.some(isNameHeading);
  return countsUp2 && startsCount && (isNamed || below.every((row) => row.cells.some(isFraction)));
}
function isLikeItsCells({ heading, holds, sample }, width) {
  const formOf2 = (cell) => cell.replace(/\d+/g, "0");
  const isNumbered = /^\P{L}*\d|\d{3}/u.test(heading) && (sample.length === 0 || /\d{3}|^\d/.test(sample[0]));
  if (isNumbered || /\S@\S/.test(heading) || heading.length > LONGEST_HEADING && holds === "prose") return true;
  if (sample.some((cell) => formOf2(cell) === formOf2(heading))) return true;
  const words = heading.split(" ");
  if (words.length === 1 || words.some(isKnownHeading) || isKeyHeading(heading)) return false;
  if (holds === "prose" && (words.length > 3 || /[.!?]$/.test(heading))) return true;
  return width === 1 && hasCapitalsOf(sample, heading);
}
function hasCapitalsOf(names, first) {
  const forms = [/\p{L}/u, /^\p{Lu}/u, / \p{Lu}\S*$/u, /\p{Ll}/u];
  const capitalsOf = (cell) => forms.map((form) => form.test(cell)).join();
  return 2 * names.filter((name) => capitalsOf(name) === capitalsOf(first)).length > names.length;
}
function mayBeItem([{ heading, sample }, ...others], reading2) {
  const isPlainHeading = isKnownHeading(heading) || isKeyHeading(heading) || namesChosenColumns([heading], reading2);
  return others.length === 0 && !isPlainHeading && hasCapitalsOf(sample, heading);
}

// web/files/tables/table.ts
function findTable(given, delimiter, reading2) {
  if (given.length === 0) throw new CksError11("empty", "It holds no rows.");
  const all = withoutMargin(given);
  const usualWidth = commonest(all.slice(0, SAMPLE_ROWS).map((row) => row.width));
  const start = findStart(all, usualWidth, reading2);
  const [first, below] = [all[start], all.slice(start + 1, start + SAMPLE_ROWS)];
  const lacksCorner = /\s/.test(delimiter ?? "") && first.cells.length === usualWidth - 1;
  const top = (lacksCorner ? ["", ...first.cells] : first.cells).map((cell) => cell.trim());
  const hasHeader = isHeader(top, below, reading2);
  const body = all.slice(hasHeader ? start + 1 : start);
  const widest = body.reduce((most, { cells }) => Math.max(most, cells.length), top.length);
  const width = delimiter === void 0 ? widest : top.length;
  if (widest > width) refuseLongRows(body, width, first);
  const title = all[start - 1]?.cells.length ?? 0;
  if (!hasHeader && delimiter === "," && title > (width === 2 ? 0 : 1)) refuseLongRows(body, title, all[start - 1]);
  const header = Array.from({ length: width }, (_, index) => hasHeader && top[index] || "");
  const titles = all.slice(0, start);
  const skipped = titles.map((row) => row.skip(`It is taken for a title: ${quote(row.cells.join(" ").trim())}.`));
  const isWorded = width > 1 && header.some((heading) => /\p{L}/u.test(heading));
  const rows = body.filter((row) => {
    const repeats = isWorded && header.every((heading, at) => heading === (row.cells[at]?.trim() ?? ""));
    if (repeats) skipped.push(row.skip("It repeats the header."));
    return !repeats;
  });
  if (rows.length === 0) throw new CksError11("empty", "It has a header but no rows.");
  if (hasHeader && rows.length > 1 && holdsUnits(rows[0], describeColumns(below.slice(1), header))) {
    skipped.push(...rows.splice(0, 1).map((row) => row.skip("It holds only units.")));
  }
  const footer = isMatrix(reading2.as) ? [] : rows.splice(findFooter(rows));
  for (const row of footer) skipped.push(row.skip(row.width > 1 ? "It sums up the rows above." : "It is a note."));
  const columns = describeColumns(rows, header);
  if (hasHeader && mayBeItem(columns, reading2)) {
    skipped.push(
      first.skip(`It is taken for a heading: ${quote(header[0])}. If it is an item, put a heading above it.`)
    );
  }
  return { delimiter, hasHeader, rows, columns, skipped };
}
function refuseLongRows(rows, width, model) {
  const long = rows.find((row) => row.cells.length > width && row.width > width);
  if (!long) return;
  const fault = `Its ${long.place} has ${long.width} cells, and its ${model.place} only ${width}.`;
  const remedy = "Put quotation marks around a cell that holds the delimiter, or give each column a heading.";
  throw new CksError11("invalid-table", `${fault} ${remedy}`);
}
var holdsUnits = ({ cells }, columns) => cells.every((cell, index) => isBlank(cell) || columns[index].holds === "numbers" && !/\d/.test(cell));
function withoutMargin(rows) {
  let margin = 0;
  while (rows.every(({ cells }) => isBlank(cells[margin] ?? ""))) margin++;
  return margin > 0 ? rows.map((row) => row.withCells(row.cells.slice(margin))) : rows;
}

// web/files/tables/delimiter.ts
var DELIMITERS = ["	", ";", ",", "|"];
var NO_DELIMITER = "\0";
var PREVIEW2 = { rows: 50, characters: 5e5 };
var QUOTED_HEADINGS = /^"[^"\n]*"(( "[^"\n]*")+\n|\n"[^"\n]+" ("|\S+\n))/;
async function parseTable(text, delimiter, reading2) {
  await checkRowCount(text, delimiter, reading2);
  const isFromR = /\s/.test(delimiter) && (QUOTED_HEADINGS.test(text) || /^"[^\n]*"\n"1"\t/.test(text) && !text.includes('""'));
  if (isFromR) {
    const rows2 = await parseRows(text.replaceAll('\\"', '""'), delimiter, reading2.pace);
    if (rows2[1]?.cells.length === rows2[0].cells.length + 1) rows2[0].cells.unshift("");
    return findTable(rows2, delimiter, reading2);
  }
  if (delimiter !== " ") return findTable(await parseRows(text, delimiter, reading2.pace), delimiter, reading2);
  const isQuoted = /^"[^"\n]+" /m.test(text.slice(0, PREVIEW2.characters));
  const rows = await parseRows(text, " ", reading2.pace, isQuoted ? void 0 : true);
  const kept = rows.filter(({ cells }) => reading2.as !== "graph" || !/^[#%]$/.test(cells[0]));
  const lined = kept.map((row) => row.withCells(filled(row.cells)));
  return findTable(lined, " ", reading2);
}
async function checkRowCount(text, delimiter, { as }) {
  const isGraph = as ? as === "graph" : (await preview(text, delimiter)).some(findEdgeColumns);
  const limit = isGraph ? LIMITS.edges : LIMITS.records;
  if (text.length < 2 * limit) return;
  const filledLine = /(?:[^\s,;|"]|"[^"]*")[^\n"]*(?:"[^"]*"[^\n"]*)*/g;
  let count = 0;
  while (count <= limit + FILE_LIMITS.titles && filledLine.test(text)) count++;
  if (count > limit + FILE_LIMITS.titles) checkLimit("It", count, "rows or more", limit, "Split it into smaller sets.");
}
async function preview(text, delimiter, fastMode) {
  const settings = { delimiter, fastMode, newline: "\n", preview: PREVIEW2.rows, skipEmptyLines: "greedy" };
  return (await loadPapa()).parse(text.slice(0, PREVIEW2.characters), settings).data;
}
async function findDelimiter(text) {
  const stated = DELIMITER_LINE.exec(text);
  if (stated) return stated[1];
  let best = { delimiter: NO_DELIMITER, share: 0 };
  for (const delimiter of DELIMITERS) {
    const widths = (await preview(text, delimiter)).map((cells) => cells.length);
    const width = commonest(widths);
    const share = widths.filter((each) => each === width).length / widths.length;
    if (width > 1 && share > best.share) best = { delimiter, share };
  }
  return best.delimiter;
}
async function chooseDelimiter(text, { as, column }) {
  if (QUOTED_HEADINGS.test(text)) return " ";
  const firstLine = /\S.*/.exec(text)?.[0] ?? "";
  if (isTextHeading(firstLine) || column !== void 0 && sameHeading(firstLine, column)) return NO_DELIMITER;
  const delimiter = await findDelimiter(text);
  if (delimiter !== NO_DELIMITER && delimiter !== ",") return delimiter;
  if (delimiter === "," && isOneColumn(await preview(text, ","))) return NO_DELIMITER;
  const all = (await preview(text, " ", true)).map(filled);
  const lines = all.slice(-3);
  const countNumbers = (cells) => cells.length - 1 - cells.findLastIndex((cell) => !isSpacedNumber(cell));
  const isSpaced2 = (cells) => delimiter === "," ? countNumbers(cells) >= Math.max(2, cells.length - 1) && cells.slice(-2).every((cell) => cell.includes(",")) : cells.length > 1 && (as === "graph" || countNumbers(cells) >= Math.max(as ? 1 : 2, cells.length - 1));
  const isList2 = as !== "graph" && all.slice(1).every((cells) => /^(\+?\d+( \d{2,4})+)$/.test(cells.join(" ")));
  if (isList2 && (all[0]?.length === 1 || /^(0\d|\+)/.test(lines[0]?.[0] ?? ""))) return delimiter;
  return lines.slice(-2).some(isSpaced2) && lines.at(-1)?.length !== 1 ? " " : delimiter;
}
var isOneColumn = (rows) => rows.some((cells) => cells.length !== rows[0].length) && rows.every((cells) => cells.slice(1).every((cell) => /^ +\D/.test(cell))) && !rows.slice(0, 2).some((cells) => cells.length > 1 && cells.some(isKnownHeading));
var filled = (cells) => cells.filter((cell) => !isBlank(cell));
var isSpacedNumber = (cell) => isNumeral(cell) && !cell.endsWith(",") || /^(NA|NaN|nan)$/.test(cell);

// web/files/tables/workbook.ts
import { CksError as CksError13 } from "./browser.js";

// web/files/common/archive.ts
import { CksError as CksError12 } from "./browser.js";
var LARGEST_PLAIN_ZIP = 2 ** 32;
var loadZip = () => library("@zip.js/zip.js", import("@zip.js/zip.js/lib/zip-core-native.js"));
var listArchive = (archive, options = {}) => listEntries(archive, options).catch((cause) => {
  if (cause instanceof CksError12 || archive.size < LARGEST_PLAIN_ZIP) throw cause;
  const message = "It is over 4 GiB, which is too large for a zip without a whole Zip64 index. Unpack it first.";
  throw new CksError12("too-large", message, { cause });
});
async function listEntries(archive, { nameEncoding, growth = FILE_LIMITS.unpackedGrowth }) {
  const reader = await openArchive(archive, nameEncoding);
  const entries = [];
  let unpacked = 0;
  for await (const entry of reader.getEntriesGenerator()) {
    if (entry.directory) continue;
    if (entry.encrypted) throw new CksError12("encrypted", "It is protected by a password. Unpack it first.");
    unpacked += entry.uncompressedSize;
    checkLimit("It", entries.length + 1, "files or more", FILE_LIMITS.files, "Split it into smaller sets.");
    checkLimit(
      "It",
      unpacked,
      "bytes or more once unpacked",
      archive.size + growth,
      "If you trust it, unpack it first."
    );
    const isNameGuessed = !nameEncoding && !entry.filenameUTF8 && /[^\0-\x7f]/.test(entry.filename);
    const name = toPath(entry.filename, isNameGuessed);
    if (name === "" || name.endsWith("/")) continue;
    const bytes = async () => new Uint8Array(await entry.arrayBuffer());
    entries.push({ name, size: entry.uncompressedSize, bytes, isLink: entry.symlink, isNameGuessed });
  }
  return entries;
}
async function openArchive(archive, nameEncoding) {
  const zip = await loadZip();
  class SliceReader extends zip.Reader {
    size = archive.size;
    async readUint8Array(start, length) {
      return new Uint8Array(await archive.slice(start, Math.min(start + length, archive.size)).arrayBuffer());
    }
  }
  const decoder = nameEncoding ? new (await loadDecoder()).TextDecoder(nameEncoding) : void 0;
  return new zip.ZipReader(new SliceReader(archive), {
    useWebWorkers: false,
    checkCrc32: true,
    // Nothing is ever written under these names, so one such as "/" does no harm.
    filenameValidation: "tolerant",
    decodeText: (bytes, encoding) => encoding === "utf-8" ? void 0 : decoder?.decode(bytes)
  });
}
function toPath(name, isGuessed) {
  return name.replace(isGuessed ? /(?<![^\0-\x7f])\\/g : /\\/g, "/").replace(/^(\.{0,2}\/)+/, "");
}

// web/files/tables/cell-formats.ts
var BUILT_IN = {
  "yyyy-mm-dd": [14, 15, 16, 17, 22, 27, 28, 29, 30, 31, 36, 50, 51, 52, 53, 54, 55, 56, 57, 58],
  "h:mm": [18, 19, 20, 21, 32, 33, 34, 35, 45],
  "mm:ss.0": [47],
  "[h]:mm:ss": [46]
};
var DAYS_FROM_1900_TO_1904 = 1462;
var SECONDS_A_DAY = 86400;
async function loadCellFormats(styles, isFrom1904) {
  const { format, getFormatDateInfo, isDateFormat, isValidFormat } = await library("numfmt", import("numfmt"));
  function writerOf(code) {
    if (!isValidFormat(code)) return void 0;
    if (/\[(h+|m+|s+)\]/i.test(code)) return (days) => format(code, days);
    if (isDateFormat(code)) {
      const { year, day } = getFormatDateInfo(code);
      const [time, steps] = /s\.0/i.test(code) ? ["hh:mm:ss.000", 1e3 * SECONDS_A_DAY] : ["hh:mm:ss", SECONDS_A_DAY];
      return (days) => {
        const rounded = Math.round(days * steps) / steps;
        if (!year && !day && rounded < 1) return format(time, rounded);
        const pattern = Number.isInteger(rounded) ? "yyyy-mm-dd" : `yyyy-mm-dd ${time}`;
        return format(pattern, rounded + (isFrom1904 ? DAYS_FROM_1900_TO_1904 : 0));
      };
    }
    const isCode3 = /^[^.,%E/]*00[^.,%E/]*$/i.test(code.replace(/"[^"]*"|\\.|\[[^\]]*\]/g, ""));
    return isCode3 ? (value) => Number.isSafeInteger(value) ? format(code, value) : void 0 : void 0;
  }
  const builtIn = (id) => Object.entries(BUILT_IN).find(([, ids]) => ids.includes(id))?.[0] ?? "General";
  const writers = styles.map((style) => writerOf(typeof style === "string" ? style : builtIn(style)));
  return (stored, { s = "0", t }) => {
    if (t === "b") return stored === "1" || stored === "true" ? "TRUE" : "FALSE";
    if (t === "d")
      return stored.replace(/(T00:00:00)?(\.0+)?Z?$/, "").replace("T", " ").trim();
    return writers[Number(s)]?.(Number(stored)) ?? (/^-?\d+$/.test(stored) ? stored : String(Number(stored)));
  };
}

// web/files/tables/workbook.ts
var COMPOUND_FILE = [208, 207, 17, 224];
var ZIP_FILE = [80, 75, 3, 4];
var INDEX = "xl/workbook.xml";
var CHUNK_LENGTH2 = 2e5;
var startsWith = (bytes, signature) => signature.every((byte, at) => bytes[at] === byte);
var isOn = (flag) => flag === "1" || flag === "true";
async function rowsIfWorkbook(bytes, pace) {
  if (!startsWith(bytes, ZIP_FILE) && !startsWith(bytes, COMPOUND_FILE)) return void 0;
  try {
    const sheets = await readSheets(bytes, pace);
    return await Promise.all(sheets.map(async (sheet) => ({ ...sheet, rows: (await sheet.read()).rows })));
  } catch (cause) {
    const { code, message } = describeFailure("", cause);
    throw new CksError13(code, message, { cause });
  }
}
async function readSheets(bytes, pace) {
  if (startsWith(bytes, COMPOUND_FILE)) {
    throw new CksError13("encrypted", "It has a password, or is an old .xls file. Save it as .xlsx without a password.");
  }
  const walk = await openParts(bytes, pace);
  const paths = /* @__PURE__ */ new Map([
    ["styles", "xl/styles.xml"],
    ["sharedStrings", "xl/sharedStrings.xml"]
  ]);
  await walk("xl/_rels/workbook.xml.rels", (_, { Id, Type = "", Target }) => {
    if (!Target) return;
    for (const key of [Id, Type.replace(/.*\//, "")])
      paths.set(key, Target.startsWith("/") ? Target.slice(1) : `xl/${Target}`);
  });
  const listed = [];
  let isFrom1904 = false;
  await walk(INDEX, (tag, has) => {
    if (tag === "sheet") listed.push(has);
    if (tag === "workbookPr") isFrom1904 ||= isOn(has.date1904);
  });
  const strings = [];
  let runs = "";
  await walk(paths.get("sharedStrings"), (tag, _, text, parent) => {
    if (tag === "t" && parent !== "rPh") runs += text;
    if (tag !== "si") return;
    strings.push(unescapeCell(runs));
    runs = "";
  });
  const codes = /* @__PURE__ */ new Map();
  const styles = [];
  await walk(paths.get("styles"), (tag, has, _, parent) => {
    if (tag === "numFmt" && parent === "numFmts") codes.set(has.numFmtId, has.formatCode);
    if (tag === "xf" && parent === "cellXfs") styles.push(has.numFmtId);
  });
  const formats = await loadCellFormats(
    styles.map((id) => codes.get(id) ?? Number(id)),
    isFrom1904
  );
  return listed.map((has) => {
    const path = paths.get(has[Object.keys(has).find((key) => key.endsWith(":id")) ?? ""]);
    const isHidden = /hidden/i.test(has.state ?? "");
    return { name: has.name, isHidden, read: () => readCells((visit) => walk(path, visit), strings, formats) };
  });
}
async function readCells(walk, strings, format) {
  const rows = [];
  const hiddenRows = /* @__PURE__ */ new Set();
  const hiddenColumns = [];
  let [cells, value, column, number, count] = [[], "", 0, 0, 0];
  await walk((tag, has, text, parent) => {
    if (tag === "v" || tag === "t" && parent !== "rPh") value += text;
    else if (tag === "col" && isOn(has.hidden)) hiddenColumns.push(has);
    else if (tag === "c") {
      const letters = /^[A-Z]{1,3}/.exec(has.r ?? "")?.[0];
      column = letters ? [...letters].reduce((sum, letter) => 26 * sum + letter.charCodeAt(0) - 64, 0) : column + 1;
      if (value === "") return;
      while (cells.length < column) cells.push("");
      const isText2 = has.t === "inlineStr" || has.t === "str" || has.t === "e";
      cells[column - 1] = has.t === "s" ? strings[Number(value)] ?? "" : isText2 ? unescapeCell(value) : format(value, has);
      value = "";
    } else if (tag === "row" && parent === "sheetData") {
      number = Number(has.r ?? number + 1);
      count += cells.length;
      if (isOn(has.hidden)) hiddenRows.add(number);
      if (!cells.every(isBlank)) rows.push(new Row(cells, number));
      checkTableSize(rows.length, count);
      [cells, column] = [[], 0];
    }
  });
  const isHiddenColumn = (at) => hiddenColumns.some(({ min, max }) => at >= Number(min) && at <= Number(max));
  return { rows, hiddenRows, isHiddenColumn };
}
var unescapeCell = (text) => evenLineEnds(text.replace(/_x([\da-f]{4})_/gi, (_, code) => String.fromCharCode(Number.parseInt(code, 16))));
async function openParts(bytes, pace) {
  const entries = await listArchive(new Blob([bytes]));
  if (!entries.some(({ name }) => name === INDEX)) {
    throw new CksError13("unreadable", "It is not an Excel workbook. Save it again as .xlsx.");
  }
  const { Parser } = await library("htmlparser2", import("htmlparser2"));
  return async (path, visit) => {
    const xml = new TextDecoder().decode(await entries.find(({ name }) => name === path)?.bytes());
    const open2 = [{ tag: "", has: {}, text: "" }];
    const parser = new Parser(
      {
        onopentag: (name, has) => open2.push({ tag: name.slice(name.indexOf(":") + 1), has, text: "" }),
        ontext(text) {
          open2[open2.length - 1].text += text;
        },
        onclosetag() {
          const closed = open2.pop();
          if (closed) visit(closed.tag, closed.has, closed.text, open2.at(-1)?.tag);
        }
      },
      { xmlMode: true }
    );
    for (let start = 0; start < xml.length; start += CHUNK_LENGTH2) {
      parser.write(xml.slice(start, start + CHUNK_LENGTH2));
      await pace();
    }
    if (open2.length > 1) throw new Error(`${path} is cut short`);
  };
}

// web/files/writing/columns.ts
var CONFIDENCE_DECIMALS = 4;
var fields = (...keys) => keys.map((key) => ({
  heading: key,
  cell: (row) => row[key],
  holds: key === "confidence" ? "confidence" : void 0
}));

// web/files/writing/csv.ts
var PLAIN2 = /^(\w[\w ./-]*\w|\w?)$/;
var NEGATIVE_NUMBER = /^-\p{Sc}?\d[\d.,]*(e[-+]?\d+|\s?\p{Sc})?$/iu;
var NEEDS_QUOTES = /[",;\t\r\n\ufeff]|^ | $/;
var FORMULA = /^['\s]*[=+\-@\t\r\n]/;
var unescapeName = (cell) => cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell;
function writeCsv(rows, columns) {
  const header = columns.map(({ heading, holds }) => quoted(heading, holds)).join(",");
  const lines = rows.map((row) => columns.map(({ cell, holds }) => quoted(cell(row), holds)).join(","));
  return [header, ...lines, ""].join("\n");
}
function quoted(value, holds) {
  if (holds === "confidence" && typeof value === "number") return value.toFixed(CONFIDENCE_DECIMALS);
  const cell = String(value ?? "");
  if (PLAIN2.test(cell)) return cell;
  const text = FORMULA.test(cell) && !(holds === "data" && NEGATIVE_NUMBER.test(cell)) ? `'${cell}` : cell;
  return NEEDS_QUOTES.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

// web/files/glossary.ts
var HEADER = ["a", "b", "weight"];
var WEIGHT_DIGITS = 4;
var NAME_THE_COLUMNS = 'Head the two columns of terms "a" and "b".';
var notGlossary = (reason) => new CksError14("invalid-input", `The file is not a glossary: ${reason}`);
async function formatGlossary(entries) {
  const checked = readGlossary(entries, "entries", "invalid-input");
  const rows = checked.map(({ a, b, weight }) => ({ a, b, weight: Number(weight.toPrecision(WEIGHT_DIGITS)) }));
  return writeCsv(rows, fields(...HEADER));
}
async function parseGlossary(file) {
  const rows = await readTermRows(await bytesOf(file));
  const headed = underHeadings(rows, ["a", "b"]);
  const [a, b, weight] = headed ? HEADER.map((heading) => headed.headings.indexOf(heading)) : [0, 1, 2];
  const hasOtherHeader = rows.length > 1 && weightOf(rows[0].cells[weight]) === void 0;
  const entries = (headed?.body ?? rows.slice(Number(hasOtherHeader))).flatMap(({ number, cells }) => {
    if (!headed && !cells.slice(HEADER.length).every(isBlank)) {
      throw notGlossary(`row ${number} has more than three cells. ${NAME_THE_COLUMNS}`);
    }
    const [first, second] = [a, b].map((column) => (cells[column] ?? "").trim());
    const amount = weightOf(cells[weight]);
    if (amount === void 0) {
      const remedy = headed ? "Give a number, 0 or more, or leave it empty." : NAME_THE_COLUMNS;
      throw notGlossary(`row ${number} has ${quote(cells[weight])} for a weight. ${remedy}`);
    }
    return first && second ? [{ a: first, b: second, weight: amount }] : [];
  });
  if (entries.length > 0 || headed?.body.length === 0) return entries;
  throw notGlossary("no row has two terms. Give each row a term of set A, a comma, and its term in set B.");
}
async function readTermRows(bytes) {
  const sheets = await rowsIfWorkbook(bytes, createPace());
  if (sheets) return sheets.find(({ isHidden, rows: rows2 }) => !isHidden && rows2.length > 0)?.rows ?? [];
  const text = await decodeText(bytes).catch((cause) => {
    if (cause.code !== "not-utf8") throw cause;
    throw new CksError14(cause.code, 'It is not UTF-8 text. Save it as .xlsx, or as "CSV UTF-8".', { cause });
  });
  const rows = await parseRows(text, await findDelimiter(text), createPace());
  return rows.map((row) => row.withCells(row.cells.map(unescapeName)));
}
function weightOf(cell = "") {
  const weight = isBlank(cell) ? 1 : Number(cell.replace(",", "."));
  return weight >= 0 && weight < Infinity ? weight : void 0;
}

// web/common/rules.ts
function rule(expected, accepts) {
  return { expected, accepts: (value) => accepts(value) };
}
function oneOf(...choices) {
  const names = choices.map((choice) => typeof choice === "string" ? `'${choice}'` : String(choice));
  return rule(names.join(" or "), (value) => choices.includes(value));
}
var positiveInteger = rule("a positive integer", isPositiveCount);
var positiveNumber = rule(
  "a finite number above 0",
  (value) => typeof value === "number" && value > 0 && value < Infinity
);
function readSetting(value, path, { accepts, expected }) {
  if (value === void 0 || accepts(value)) return value;
  throw mustBe("invalid-option", path, expected, value);
}
function readSettings(given, path, rules, owner) {
  if (given === void 0) return {};
  if (!isRecord(given)) throw mustBe("invalid-option", path, "an object", given);
  const names = Object.keys(rules);
  const unknown = presentKeys(given).find((name) => !names.includes(name));
  if (unknown !== void 0) {
    const remedy = names.length > 0 ? `Remove it, or use one of: ${names.join(", ")}.` : "Remove it.";
    throw refusal("invalid-option", `${path}.${unknown}`, `is not an option of ${owner}. ${remedy}`);
  }
  const entries = names.map((name) => [name, readSetting(given[name], `${path}.${name}`, rules[name])]);
  return Object.fromEntries(entries);
}

// web/files/writing/amounts.ts
var AMOUNT = /^(?!0\d)(?!\d{12})[-−(]?(\p{Sc} ?)?-?\d[\d.,'’]{0,17}(\s?\p{Sc})?\)?$/u;
function amountWriter(cells) {
  const texts = cells.filter((cell) => typeof cell === "string" && !isMissing(cell));
  if (!texts.every((text) => AMOUNT.test(text))) return void 0;
  const parse = (text, mark) => parseNumber(text.replace(/\s?\p{Sc}\s?/u, ""), mark);
  const marks = [".", ","].filter((mark) => texts.every((text) => Number.isFinite(parse(text, mark))));
  if (marks.length === 0 || marks.length > 1 && texts.some((text) => /[.,]/.test(text))) return void 0;
  return (text) => {
    if (typeof text !== "string") return void 0;
    const [, before = "", after = ""] = AMOUNT.exec(text) ?? [];
    const [whole, fraction = ""] = text.split(marks[0]);
    const decimals = fraction.replace(/\D/g, "").replace(/\d/g, "0");
    const digits = (/\d[.,'’]\d/.test(whole) ? "#,##0" : "0") + (decimals && `.${decimals}`);
    const format = [before && `"${before}"`, digits, after && `"${after}"`].join("");
    const value = parse(text, marks[0]);
    return Number(value.toPrecision(15)) === value ? { type: Number, value, format } : void 0;
  };
}

// web/files/writing/workbook.ts
var LONGEST_CELL = 32767;
var MOST_ROWS = 1048575;
var USE_CSV = "Write CSV, which has no such limit.";
var COLUMN_WIDTH = 24;
var RED = "#C00000";
var UNSAFE = /[^\t\n\x20-\x7e\xa0-\ud7ff\ue000-\ufdcf\ufdf0-\ufffc\u{10000}-\u{10ffff}]|_(?=x[\dA-Fa-f]{4})/gu;
var escapeCell = (text) => text.replace(UNSAFE, (unit) => `_x${unit.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}_`);
async function writeSheets(sheets) {
  const { default: write } = await library("write-excel-file", import("write-excel-file/universal"));
  return new Uint8Array(await (await write(sheets).toBlob()).arrayBuffer());
}
function sheetOf(sheet, rows, columns) {
  checkLimit("The workbook", rows.length, "rows", MOST_ROWS, USE_CSV);
  const header = columns.map(({ heading }) => ({ ...textCell(heading), fontWeight: "bold" }));
  const amounts = columns.map(({ cell, holds }) => holds === "data" ? amountWriter(rows.map(cell)) : void 0);
  const data = rows.map(
    (row) => columns.map(({ cell, holds }, at) => amounts[at]?.(cell(row)) ?? cellOf2(cell(row), holds))
  );
  return { sheet, data: [header, ...data], stickyRowsCount: 1, columns: columns.map(() => ({ width: COLUMN_WIDTH })) };
}
var aboutSheet = (about) => sheetOf("about", [about], fields(...Object.keys(about)));
function cellOf2(value, holds) {
  if (holds === "confidence") {
    if (typeof value !== "number") return null;
    return { type: Number, value: Number(value.toFixed(CONFIDENCE_DECIMALS)), format: "0.0000" };
  }
  if (holds === "warning") return { ...textCell(String(value)), textColor: RED };
  return value === null || typeof value === "string" ? textCell(value ?? "") : value;
}
function textCell(text) {
  checkLimit(`The cell ${quote(text)}`, text.length, "characters", LONGEST_CELL, USE_CSV);
  return { type: String, value: escapeCell(text), format: "@" };
}

// web/sets/records/placeholders.ts
var WORDS = [
  "n[./]? ?a\\.?|n[./]d\\.?|k\\. ?a\\.?|nan|nat|null|\\\\n|nil|none|undefined|missing|empty|blank|tb[acd]",
  "unknown|not (?:available|applicable|known|given|provided|specified)|no data",
  "unbekannt|inconnue?|desconocid[oa]|desconhecid[oa]|sconosciut[oa]|onbekend|\u043D\u0435\u0438\u0437\u0432\u0435\u0441\u0442\u043D\u043E|\u043D\u0435\u0442 \u0434\u0430\u043D\u043D\u044B\u0445|\u4E0D\u660E|\u672A\u77E5",
  "#(?:n/a|nv|value!|ref!|div/0!|name\\?|num!|null!)"
].join("|");
var NO_DATE = "0000[-/.]00[-/.]00(?:[ T]00:00(?::00)?)?|00[-/.]00[-/.]0000";
var PLACEHOLDER = new RegExp(`^(?:[(<[]?(?:${WORDS})[)>\\]]?|[-\u2013\u2014\u2212?._]+|${NO_DATE})$`, "i");
var LONGEST = 20;
var NAMES = ["Na", "Nan", "Nat", "Nil", "Blank"];
var SHORT_VALUES = [/^[a-z]{2}$/i, /^[A-Z]{3}$/, /^[^\p{L}\p{N}]$/u];
var LEAST_SHARE = 0.8;
function findPlaceholders(cells) {
  const found = [];
  for (let number = 0; number < cells.length; number++) {
    const cell = cells[number];
    if (typeof cell !== "string" || cell.length > LONGEST) continue;
    if (PLACEHOLDER.test(cell) && !NAMES.includes(cell)) found.push(number);
  }
  if (found.length === 0 || found.length === cells.length) return found;
  const usualShapes = SHORT_VALUES.filter((shape) => {
    const fits2 = (cell) => typeof cell === "string" && shape.test(cell);
    const others = cells.filter(fits2).length - found.filter((number) => fits2(cells[number])).length;
    return others >= LEAST_SHARE * (cells.length - found.length);
  });
  return found.filter((number) => !usualShapes.some((shape) => shape.test(cells[number])));
}

// web/files/groups/rows.ts
function listGroupRows({ groups }, input, unique = false) {
  const owners = input.names.map(() => void 0);
  for (const [index, group] of groups.entries()) {
    for (const item of group.items) {
      if (!(item in owners) || owners[item]) {
        const fault = owners[item] ? "an earlier group holds too" : "has no name";
        throw refusal("invalid-input", `result.groups[${index}]`, `holds the item ${item}, which ${fault}.`);
      }
      owners[item] = group;
    }
  }
  const numbers = /* @__PURE__ */ new Map();
  let last = 0;
  const rows = owners.map((owner, item) => {
    if (!owner) return { item, group: ++last, confidence: null, copies: 1 };
    if (!numbers.has(owner)) numbers.set(owner, ++last);
    return {
      item,
      group: numbers.get(owner),
      confidence: owner.confidence ?? null,
      copies: owner.items.length
    };
  });
  if (!unique) return rows;
  const fullestOf = chooser(input);
  const kept = new Set(groups.map(({ items }) => fullestOf(items)));
  return rows.filter(({ item, copies }) => copies === 1 || kept.has(item));
}
function chooser(input) {
  const { set, files } = input;
  const bytes = set && "images" in set ? files?.map((file) => file.bytes) : void 0;
  const columns = input.columns?.map(({ cells }) => cells) ?? (set && "documents" in set ? [set.documents] : []);
  const blanks = columns.map((cells) => {
    const distinct = [...new Set(cells)];
    return /* @__PURE__ */ new Set(["", ...findPlaceholders(distinct).map((number) => distinct[number])]);
  });
  const rate = (item) => {
    const filled2 = columns.map((cells) => cells[item]).filter((cell, column) => !blanks[column].has(cell));
    return { item, cells: filled2.length, size: bytes?.[item] ?? filled2.join("").length };
  };
  return (items) => items.map(rate).sort((x, y) => y.cells - x.cells || y.size - x.size || x.item - y.item)[0].item;
}

// web/files/groups/format.ts
var GROUPS_FORMAT = { format: "cks-groups", version: 1 };
var UNIQUE = { unique: oneOf(true, false) };
async function formatGroups(result, input, options) {
  const rules = { format: oneOf("csv", "json"), ...UNIQUE };
  const { format, unique } = readSettings(options, "options", rules, "formatGroups()");
  const rows = listGroupRows(result, input, unique);
  return format === "json" ? writeJson(rows, result, input) : writeCsv(rows, columnsOf(input));
}
async function formatGroupsWorkbook(result, input, options) {
  const { unique } = readSettings(options, "options", UNIQUE, "formatGroupsWorkbook()");
  const rows = listGroupRows(result, input, unique);
  return writeSheets([sheetOf("groups", rows, columnsOf(input)), aboutSheet(GROUPS_FORMAT)]);
}
function writeJson(rows, { groups, report }, input) {
  const [files, contents] = [filesOfItems(input), contentsOf(input)];
  const table = {
    ...GROUPS_FORMAT,
    groups: groups.map(({ items, confidence = null }) => ({
      items: items.map((item) => input.names[item]),
      confidence
    })),
    rows: rows.map(({ item, ...standing }) => ({
      name: input.names[item],
      file: files?.[item],
      ...standing,
      cells: Object.fromEntries(contents.map(({ heading, cells }) => [heading, cells[item]]))
    })),
    report
  };
  return `${JSON.stringify(table, null, 2)}
`;
}
var filesOfItems = ({ files }) => files?.flatMap(({ name, items }) => Array(items).fill(name));
function contentsOf({ columns, set, files, names }) {
  if (columns) return columns;
  const areParts = set && "documents" in set && names.length > (files?.length ?? 1);
  return areParts ? [{ heading: "text", cells: set.documents }] : [];
}
function columnsOf(input) {
  const byItem = (heading, cells) => ({ heading, cell: ({ item }) => cells[item] });
  const files = filesOfItems(input);
  const naming = input.columns ? files ? [byItem("file", files)] : [] : [byItem("name", input.names)];
  const added = [...fields("group", "confidence", "copies"), ...naming];
  const own = contentsOf(input).map(({ heading, cells }) => ({ ...byItem(heading, cells), holds: "data" }));
  const headings = makeUnique([...own, ...added].map(({ heading }) => heading)).slice(own.length);
  return [...added.map((column, at) => ({ ...column, heading: headings[at] })), ...own];
}

// web/files/links.ts
import { CksError as CksError16 } from "./browser.js";

// web/sentences/join.ts
var TAKES_NO_SPACE = /[\p{Script=Han}\u3000-\u30ff\uff00-\uff9f]/u;
var spaceBetween = (first, second) => TAKES_NO_SPACE.test(first.slice(-2)) || TAKES_NO_SPACE.test(second.slice(0, 2)) ? "" : " ";
function joinSentences(sentences) {
  const parts = sentences.flatMap((sentence) => sentence.trim() || []);
  return parts.map((part, index) => (index > 0 ? spaceBetween(parts[index - 1], part) : "") + part).join("");
}

// web/files/pairs/cells.ts
var SIDES = ["a", "b"];
var JSON_FORMAT = { format: "cks-pairs", version: 1 };
var SHEETS = { pairs: "pairs", decisions: "decisions", about: "about", original: "original" };
var DECISION = "decision";
var KNOWN = { sheet: "known", column: "confirmed" };
var FORBIDDEN = { sheet: "forbidden", column: "rejected" };
var REJECTED = "rejected";

// web/files/pairs/tmx.ts
import { CksError as CksError15 } from "./browser.js";

// web/files/pairs/joined.ts
var SHORT_TEXT = 500;
var setsRule = rule(
  "the two sets that were matched, as { a, b }",
  (sets) => isRecord(sets) && isRecord(sets.a) && isRecord(sets.b)
);
var columnsRule = rule(
  "the columns that readSet() gave, as { a, b }",
  (columns) => isRecord(columns) && SIDES.every((side) => Array.isArray(columns[side] ?? []))
);
function checkCovers(items, side, names, option = "sets") {
  if (Array.isArray(items) && items.length === names[side].length) return;
  const has = `does not have the ${names[side].length} items that names.${side} has`;
  throw refusal("invalid-option", `options.${option}.${side}`, `${has}. Pass what was matched, in its order.`);
}
function joinColumns({ sets, columns }, names) {
  return SIDES.flatMap((side) => {
    const [set, read] = [sets?.[side], columns?.[side]];
    for (const column of read ?? []) checkCovers(column?.cells, side, names, "columns");
    if (set && "records" in set) checkCovers(set.records, side, names);
    if (set && "documents" in set) checkCovers(set.documents, side, names);
    return columnsOf2(set, read, names[side]).map(({ heading, cells }) => ({
      heading: `${side}.${heading}`,
      cells,
      cell: ({ items }) => cells[items[side] ?? -1] ?? null,
      holds: "data"
    }));
  });
}
function columnsOf2(set, read, names) {
  const equals = (cells, others) => cells.every((cell, at) => cell === others[at]);
  const records = set && "records" in set ? set.records : void 0;
  if (records && !read) {
    return headingsOf(records).map((heading) => ({
      heading,
      cells: records.map((record) => Object.hasOwn(record, heading) ? writable(record[heading]) : null)
    }));
  }
  const texts = set && "documents" in set ? set.documents : void 0;
  const isShort = texts?.every(({ length }) => length <= LONGEST_CELL) && texts.reduce((sum, { length }) => sum + length, 0) <= SHORT_TEXT * texts.length;
  return (read ?? (texts ? [{ heading: "text", cells: texts }] : [])).filter(
    ({ heading, cells }) => records && Object.hasOwn(records[0], heading) || !(equals(cells, names) || texts && !isShort && equals(cells, texts))
  );
}
function writable(cell) {
  if (typeName(cell) === "Date") return cell.toJSON()?.replace("T00:00:00.000Z", "") ?? null;
  if (isList(cell)) return `[${Array.from(cell).join(", ")}]`;
  return typeof cell === "object" || Number.isNaN(cell) ? null : cell ?? null;
}

// web/files/pairs/list.ts
function namePair({ a, b }, names) {
  const named = { a: a === null ? null : names.a[a], b: b === null ? null : names.b[b] };
  if (named.a !== void 0 && named.b !== void 0) return named;
  throw refusal("invalid-input", "names", `does not cover the pair (${a}, ${b}). Give a name for every item.`);
}
function listRows(pairs, names) {
  const [pairedA, pairedB] = [new Set(pairs.map(({ a }) => a)), new Set(pairs.map(({ b }) => b))];
  const loneA = [...names.a.keys()].filter((a) => !pairedA.has(a)).map((a) => ({ a, b: null }));
  const loneB = [...names.b.keys()].filter((b) => !pairedB.has(b)).map((b) => ({ a: null, b }));
  return [...[...pairs, ...loneA].sort((first, second) => first.a - second.a), ...loneB].map((items) => {
    const { a, b } = namePair(items, names);
    return { a, b, confidence: items.confidence ?? null, items };
  });
}

// web/files/pairs/tmx.ts
var TOOL_VERSION = "0.2.0";
var UNDETERMINED = "und";
var LANGUAGE_TAG = /^([a-z]{2,3}|[ix](?=-))(-[a-z\d]{1,8})*$/i;
var NOT_IN_XML = /[^\t\n\r\x20-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;
var ESCAPES = { "&": "&amp;", "<": "&lt;", ">": "&gt;", "\r": "&#13;" };
var languageRule = rule(
  "a language code, such as 'en' or 'pt-BR'",
  (value) => typeof value === "string" && LANGUAGE_TAG.test(value)
);
var LANGUAGE_RULES = { languageA: languageRule, languageB: languageRule };
var isSure = ({ confidence = 1 }) => confidence >= 0.9;
function readLanguages(options) {
  const a = readSetting(options.languageA, "options.languageA", languageRule) ?? UNDETERMINED;
  const b = readSetting(options.languageB, "options.languageB", languageRule) ?? UNDETERMINED;
  if (a.toLowerCase() !== b.toLowerCase() || a.toLowerCase() === UNDETERMINED) return { a, b };
  const remedy = `, '${a}'. A translation memory needs two, such as 'en' and 'de', or 'en-GB' and 'en-US'.`;
  throw refusal(
    "invalid-option",
    "options.languageB",
    "is the same language as ",
    mention("options.languageA"),
    remedy
  );
}
async function formatTmx(result, names, options) {
  const { sets, ...given } = readSettings(options, "options", { sets: setsRule, ...LANGUAGE_RULES }, "formatTmx()");
  if (!sets) throw mustBe("invalid-option", "options.sets", setsRule.expected, sets);
  const languages = readLanguages(given);
  const texts = { a: documentsOf(sets, "a", names), b: documentsOf(sets, "b", names) };
  for (const pair of result.pairs) namePair(pair, names);
  if (result.reliable === false) {
    throw new CksError15("unreliable", "The result is not reliable, so it makes no translation memory.");
  }
  const units = result.pairs.filter(isSure).map((pair) => ({
    confidence: pair.confidence,
    names: { a: names.a[pair.a], b: names.b[pair.b] },
    texts: { a: texts.a[pair.a], b: texts.b[pair.b] }
  }));
  return writeTmx(units, languages, { segtype: "block", format: "cks-pairs" });
}
function writeTmx(units, languages, { segtype, format }) {
  const lines = units.flatMap(({ texts, names, confidence }) => [
    "    <tu>",
    ...confidence === void 0 ? [] : [`      <prop type="x-confidence">${confidence.toFixed(4)}</prop>`],
    ...SIDES.flatMap((side) => [
      `      <tuv xml:lang="${languages[side]}">`,
      ...names ? [`        <prop type="x-name">${asXml(names[side])}</prop>`] : [],
      `        <seg>${asXml(texts[side])}</seg>`,
      "      </tuv>"
    ]),
    "    </tu>"
  ]);
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<tmx version="1.4">',
    `  <header creationtool="convex-kernelized-sorting" creationtoolversion="${TOOL_VERSION}" segtype="${segtype}" o-tmf="${format}" adminlang="en" srclang="${languages.a}" datatype="plaintext"/>`,
    "  <body>",
    ...lines,
    "  </body>",
    "</tmx>\n"
  ].join("\n");
}
function documentsOf(sets, side, names) {
  const set = sets[side];
  if (!("documents" in set)) {
    const remedy = "Choose another format, or read both sets as documents.";
    throw new CksError15("invalid-option", `TMX holds documents, and set ${side.toUpperCase()} has none. ${remedy}`);
  }
  checkCovers(set.documents, side, names);
  return set.documents;
}
var asXml = (text) => text.replace(NOT_IN_XML, " ").replace(/[&<>\r]/g, (mark) => ESCAPES[mark]);

// web/files/links.ts
var FORMAT = { format: "cks-links", version: 1 };
var COLUMNS = [
  { heading: "a", cell: ({ texts }) => texts.a },
  { heading: "b", cell: ({ texts }) => texts.b },
  { heading: "confidence", cell: ({ confidence }) => confidence, holds: "confidence" },
  { heading: "document_a", cell: ({ names }) => names.a },
  { heading: "document_b", cell: ({ names }) => names.b },
  { heading: "reliable", cell: ({ reliable }) => reliable ? "yes" : "no" }
];
var namesRule = rule(
  "an array with { a: name, b: name } for each document",
  (value) => Array.isArray(value) && value.every((each) => isRecord(each) && SIDES.every((side) => typeof each[side] === "string"))
);
async function formatLinks(result, options) {
  const rules = { names: namesRule, format: oneOf("csv", "json") };
  const { names, format } = readSettings(options, "options", rules, "formatLinks()");
  if (format === "json") return `${JSON.stringify({ ...FORMAT, documents: nameDocuments(result, names) })}
`;
  return writeCsv(listLinks(result, names), COLUMNS);
}
async function formatLinksWorkbook(result, options) {
  const { names } = readSettings(options, "options", { names: namesRule }, "formatLinksWorkbook()");
  return writeSheets([sheetOf("links", listLinks(result, names), COLUMNS), aboutSheet(FORMAT)]);
}
async function formatLinksTmx(result, options) {
  const rules = { names: namesRule, ...LANGUAGE_RULES };
  const { names, ...given } = readSettings(options, "options", rules, "formatLinksTmx()");
  if (!given.languageA || !given.languageB) {
    const path = given.languageA ? "options.languageB" : "options.languageA";
    throw refusal(
      "invalid-option",
      path,
      "is missing. A translation memory needs both languages, such as 'en' and 'de'."
    );
  }
  const languages = readLanguages(given);
  const links = listLinks(result, names);
  if (links.length > 0 && !links.some(({ reliable }) => reliable)) {
    throw new CksError16("unreliable", "The result is not reliable, so it makes no translation memory.");
  }
  const units = links.filter((link) => link.reliable && isSure(link) && link.texts.a && link.texts.b);
  return writeTmx(units, languages, { segtype: "sentence", format: FORMAT.format });
}
function nameDocuments(result, names) {
  if (!Array.isArray(result?.documents)) throw mustBe("invalid-input", "result", "what align() returned", result);
  const { documents } = result;
  if (names && names.length !== documents.length) {
    throw mustBe("invalid-option", "options.names", `as long as the result's ${documents.length} documents`, names);
  }
  return documents.map((document, index) => ({
    names: names?.[index] ?? { a: `document ${index + 1}`, b: `document ${index + 1}` },
    ...document
  }));
}
function listLinks(result, given) {
  return nameDocuments(result, given).flatMap(
    (document) => document.links.map((link) => {
      const [a, b] = SIDES.map((side) => joinSentences(link[side].map((sentence) => document[side][sentence])));
      return { texts: { a, b }, confidence: link.confidence, names: document.names, reliable: document.reliable };
    })
  );
}

// web/files/pairs/find-names.ts
var MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split(" ");
var MONTH = `(?:${MONTHS.join("|")})[a-z]{0,6}`;
var DATE = new RegExp(`^(?:\\d{1,4}[-/. ]+(?:\\d\\d?|${MONTH})|${MONTH}[-. ]*\\d\\d?)(?:[-/. ]+\\d{1,4})?$`, "i");
var NUMBER2 = /^[+-]?\d+([.,]\d+)?(e[+-]?\d+)?$/i;
var FRAGILE = new RegExp(
  `^(0\\d+|\\d+e\\d+|\\d{12,}|\\d\\d?[-/]\\d\\d?|(${MONTHS.join("|")}|sept|march)-?\\d\\d?)$`,
  "i"
);
var MOSTLY = 0.9;
var findFragileCell = (cells) => cells.find((cell) => FRAGILE.test(cell));
var loosen = (name) => name.normalize().replace(/\s+/g, " ").trim();
function valuesOf2(name, isSaved) {
  if (NUMBER2.test(name)) {
    const value = Number(name.replace(",", "."));
    const isRounded = !isSaved && (value >= 1e11 || /e/i.test(name));
    return [15, ...isRounded ? [6, 3] : []].map((digits) => String(Number(value.toPrecision(digits))));
  }
  if (!DATE.test(name)) return [];
  const parts = name.toLowerCase().match(/\d+|[a-z]+/g) ?? [];
  const numbers = parts.map((part) => MONTHS.indexOf(part.slice(0, 3)) + 1 || Number(part) % 100);
  const withoutYear = isSaved && numbers.length === 3 ? [numbers.toSpliced(parts[0]?.length === 4 ? 0 : 2, 1)] : [];
  return [numbers, ...withoutYear].map((each) => each.toSorted().join("/"));
}
function indexBy(names, keysOf) {
  const items = /* @__PURE__ */ new Map();
  for (const [item, name] of names.entries()) {
    for (const key of new Set(keysOf(name))) items.set(key, items.has(key) ? void 0 : item);
  }
  return items;
}
function finderOf(names) {
  const exact = new Map(names.map((name, item) => [evenLineEnds(name), item]));
  for (const [item, name] of names.entries()) exact.set(name, item);
  let loose;
  return (name) => {
    if (name === null || exact.has(name)) return name === null ? null : exact.get(name);
    loose ??= indexBy(names, (each) => [loosen(each), ...valuesOf2(each, false)]);
    const key = [loosen(name), ...valuesOf2(name.trim(), true)].find((each) => loose?.has(each));
    return key === void 0 ? void 0 : loose.get(key);
  };
}
function chooseFinder(saved, side, all, tables) {
  const [names, columns] = [all[side], tables?.[side]];
  const given = saved.flatMap((row) => row[side] ?? []);
  const share = (find2) => given.filter((name) => find2(name) !== void 0).length / given.length;
  const find = finderOf(names);
  if (!columns || !(share(find) < 1 - MOSTLY)) return find;
  const worded = columns.filter(({ cells }) => /\p{L}/u.test(cells[0])).map(({ cells }) => cells);
  for (const cells of [...worded, names.map((_, item) => `item ${item + 1}`)]) {
    const other = finderOf(makeUnique(cells));
    if (share(other) >= MOSTLY) return other;
  }
  return find;
}

// web/files/pairs/decisions.ts
var isPairList = (list = []) => Array.isArray(list) && list.every((pair) => pair?.length === 2);
var decisionsRule = rule(
  "{ known, forbidden }, as match() takes them",
  (value) => isRecord(value) && isPairList(value.known) && isPairList(value.forbidden)
);
function applyDecisions(pairs, { known = [], forbidden = [] } = {}) {
  if (known.length + forbidden.length === 0) return pairs;
  const [proposed, kept, refused] = [pairs.map(({ a, b }) => [a, b]), known, forbidden].map(
    (list) => new Set(list.map(String))
  );
  const isShared = (side) => new Set(pairs.map((pair) => pair[side])).size < pairs.length;
  const shared = { a: isShared("a"), b: isShared("b") };
  const added = known.filter((pair) => !proposed.has(String(pair)));
  const takenA = new Set(added.filter(([, b]) => b === null || !shared.a).map(([a]) => a));
  const takenB = new Set(added.filter(([a]) => a === null || !shared.b).map(([, b]) => b));
  return [
    ...pairs.filter(
      ({ a, b }) => kept.has(`${a},${b}`) || !(refused.has(`${a},${b}`) || takenA.has(a) || takenB.has(b))
    ),
    ...added.flatMap(([a, b]) => a === null || b === null ? [] : [{ a, b, confidence: 1 }])
  ];
}
function nameDecisions({ known = [], forbidden = [] }, names) {
  const named = ([a, b]) => namePair({ a, b }, names);
  return { known: known.map(named), forbidden: forbidden.map(named) };
}
var keyOf = ({ a, b }) => JSON.stringify([a, b]);
function decisionColumns(decisions, names) {
  const { known, forbidden } = nameDecisions(decisions, names);
  const confirmed = new Set(known.map(keyOf));
  const rejected = /* @__PURE__ */ new Map();
  for (const { a, b } of forbidden) rejected.set(a, [...rejected.get(a) ?? [], b]);
  const width = [...rejected.values()].reduce((most, { length }) => Math.max(most, length), 1);
  return [
    { heading: DECISION, cell: (row) => confirmed.has(keyOf(row)) ? KNOWN.column : null },
    ...Array.from({ length: width }, (_, column) => ({
      heading: column === 0 ? REJECTED : `${REJECTED} ${column + 1}`,
      cell: ({ a }) => rejected.get(a)?.[column] ?? null
    }))
  ];
}

// web/files/pairs/format.ts
var OPTIONS = { sets: setsRule, columns: columnsRule, decisions: decisionsRule };
var LEADING = fields("a", "b", "confidence");
var UNRELIABLE = {
  heading: "warning",
  cell: () => "Unreliable: the two sets showed no real correspondence",
  holds: "warning"
};
async function formatPairs(result, names, options) {
  const rules = { format: oneOf("csv", "json"), ...OPTIONS };
  const { format, decisions, ...join } = readSettings(options, "options", rules, "formatPairs()");
  const rows = listRows(applyDecisions(result.pairs, decisions), names);
  if (format === "json") {
    const pairs = rows.map(({ a, b, confidence }) => ({ a, b, confidence }));
    const table = { ...JSON_FORMAT, pairs, reliable: result.reliable, report: result.report };
    return `${JSON.stringify({ ...table, decisions: decisions && nameDecisions(decisions, names) }, null, 2)}
`;
  }
  const decided = decisions ? decisionColumns(decisions, names) : [];
  return writeCsv(rows, [...LEADING, ...decided, ...joinColumns(join, names)]);
}
async function formatWorkbook(result, names, options) {
  const { decisions, ...join } = readSettings(options, "options", OPTIONS, "formatWorkbook()");
  const { pairs, reliable } = result;
  const rows = listRows(applyDecisions(pairs, decisions), names);
  const columns = [...LEADING, ...reliable === false ? [UNRELIABLE] : [], ...joinColumns(join, names)];
  return writeSheets([
    sheetOf(SHEETS.pairs, rows, columns),
    ...decisions ? [decisionSheet(decisions, names)] : [],
    aboutSheet({ ...JSON_FORMAT, ...reliable !== void 0 && { reliable } }),
    sheetOf(SHEETS.original, rows, fields("a", "b"))
  ]);
}
function decisionSheet(decisions, names) {
  const { known, forbidden } = nameDecisions(decisions, names);
  const rows = [
    ...known.map((pair) => ({ ...pair, decision: KNOWN.sheet })),
    ...forbidden.map((pair) => ({ ...pair, decision: FORBIDDEN.sheet }))
  ];
  return sheetOf(SHEETS.decisions, rows, fields("a", "b", DECISION));
}

// web/files/pairs/rows.ts
import { CksError as CksError17 } from "./browser.js";
var IS_FORBIDDEN = new Map([
  ...Object.values(KNOWN).map((word) => [word, false]),
  ...Object.values(FORBIDDEN).map((word) => [word, true])
]);
var OWN_REJECTION = /^(reject|forbid|(no|wrong)$)/;
var REJECTED_HEADING = new RegExp(`^${REJECTED}( \\d+)?$`);
var notPairs = (reason) => new CksError17("invalid-input", `The file is not a table of pairs: ${reason}`);
var noHeader = () => notPairs('it has no header row with the columns "a" and "b". Add one.');
async function readRows(bytes) {
  const sheets = await rowsIfWorkbook(bytes, createPace());
  if (sheets) return readWorkbookRows(sheets);
  const text = await decodeText(bytes);
  return /^\s*[{[]/.test(text) ? readJsonRows(text) : readCsvRows(text);
}
function readTable(rows = [], nameIn = String) {
  const table = underHeadings(rows, ["a", "b"]);
  if (!table) return void 0;
  const { headings, body } = table;
  const [a, b, decision] = ["a", "b", DECISION].map((heading) => headings.indexOf(heading));
  const cellAt = ({ cells }, column) => isBlank(cells[column] ?? "") ? null : nameIn(cells[column]);
  const isRecorded = decision >= 0 && headings.includes(REJECTED);
  const marked = body.map((row) => {
    const pair = { row: row.number, a: cellAt(row, a), b: cellAt(row, b) };
    const word = cellAt(row, decision)?.trim().toLowerCase() ?? "";
    if (IS_FORBIDDEN.has(word)) return { ...pair, forbidden: IS_FORBIDDEN.get(word), decided: true };
    if (!isRecorded) return OWN_REJECTION.test(word) ? { ...pair, forbidden: true, decided: true } : pair;
    if (!word) return pair;
    const remedy = `Write "${KNOWN.column}", "${FORBIDDEN.column}" or nothing.`;
    throw new CksError17("invalid-input", `Row ${pair.row} has the decision ${quote(word)}. ${remedy}`);
  });
  const refused = new Set(marked.filter(({ forbidden: forbidden2 }) => forbidden2).map(keyOf));
  const all = marked.filter((row) => row.decided || !refused.has(keyOf(row)));
  const pairs = all.filter(({ forbidden: forbidden2 }) => !forbidden2);
  if (!isRecorded) return { pairs, decided: all.filter(({ decided }) => decided), all };
  const rejected = [...headings.keys()].filter((column) => REJECTED_HEADING.test(headings[column]));
  const forbidden = /* @__PURE__ */ new Map();
  const forbid = (pair) => forbidden.set(keyOf(pair), { ...pair, forbidden: true, decided: true });
  for (const [at, pair] of marked.entries()) {
    if (pair.forbidden) forbid(pair);
    for (const partner of rejected.map((column) => cellAt(body[at], column)))
      if (partner) forbid({ ...pair, b: partner });
  }
  return { pairs, decided: [...pairs.filter(({ decided }) => decided), ...forbidden.values()] };
}
function checkVersion(version) {
  if (Number(version) === JSON_FORMAT.version) return;
  const versions = `version ${JSON.stringify(version)}, and this release reads version ${JSON_FORMAT.version}`;
  throw new CksError17("invalid-input", `The table of pairs has ${versions}. Update convex-kernelized-sorting.`);
}
function readWorkbookRows(sheets) {
  const [main, decisions, about, original] = [SHEETS.pairs, SHEETS.decisions, SHEETS.about, SHEETS.original].map(
    (wanted) => sheets.find(({ name }) => sameHeading(name, wanted))
  );
  const [format, version] = cellsUnder(about?.rows ?? [], Object.keys(JSON_FORMAT))?.[0]?.cells ?? [];
  if (format === JSON_FORMAT.format) checkVersion(version);
  const others = sheets.filter((sheet) => sheet !== decisions && sheet !== original);
  const table = readTable([main, ...others].find((sheet) => sheet && underHeadings(sheet.rows, ["a", "b"]))?.rows);
  if (!table && !decisions) throw noHeader();
  const pairs = table?.pairs ?? [];
  const all = decisions ? void 0 : table?.all;
  const decided = [...table?.decided ?? [], ...decisions ? readDecisionSheet(decisions) : []];
  const written = readTable(original?.rows)?.pairs;
  if (!written) return all ?? withCorrections(pairs, decided);
  const keys = new Set(written.map(keyOf));
  const corrected = pairs.filter((row) => !keys.has(keyOf(row))).map((row) => ({ ...row, decided: true }));
  return [...corrected, ...all ?? decided];
}
function withCorrections(pairs, decided) {
  const known = decided.filter(({ forbidden }) => !forbidden);
  const [keys, knownA] = [new Set(known.map(keyOf)), new Set(known.map(({ a }) => a))];
  const countOf = /* @__PURE__ */ new Map();
  for (const { a } of pairs) countOf.set(a, (countOf.get(a) ?? 0) + 1);
  const lone = new Set(pairs.filter(({ a, b }) => a === null && b !== null).map(({ b }) => b));
  const contradicts = ({ a, b }) => a !== null && (lone.has(b) || knownA.has(a) && countOf.get(a) === 1);
  const corrected = pairs.filter((row) => contradicts(row) && !keys.has(keyOf(row)));
  return [...decided, ...corrected.map((row) => ({ ...row, decided: true }))];
}
function cellsUnder(rows, wanted) {
  const table = underHeadings(rows, wanted);
  const columns = wanted.map((heading) => table?.headings.indexOf(heading) ?? -1);
  return table?.body.map(({ number, cells }) => ({
    row: number,
    cells: columns.map((column) => isBlank(cells[column] ?? "") ? null : cells[column])
  }));
}
function readDecisionSheet(sheet) {
  const rows = cellsUnder(sheet.rows, ["a", "b", DECISION]);
  if (!rows) throw notPairs(`its sheet "${sheet.name}" needs the columns "a", "b" and "${DECISION}".`);
  return rows.map(({ row, cells: [a, b, decision] }) => {
    const forbidden = IS_FORBIDDEN.get(decision?.trim().toLowerCase() ?? "");
    if (forbidden !== void 0) return { row, a, b, forbidden, decided: true };
    const remedy = `Write "${KNOWN.sheet}" or "${FORBIDDEN.sheet}".`;
    throw notPairs(`row ${row} of its sheet "${sheet.name}" has the decision ${quote(decision ?? "")}. ${remedy}`);
  });
}
async function readCsvRows(text) {
  const headerLine = /^(?=(.*[,;\t|])?[" ]*a[" ]*([,;\t|]|$))(?=(.*[,;\t|])?[" ]*b[" ]*([,;\t|]|$)).*/im.exec(text);
  const rows = headerLine ? await parseRows(text, await findDelimiter(headerLine[0]), createPace()) : [];
  const table = readTable(rows, unescapeName);
  if (table) return table.all ?? withCorrections(table.pairs, table.decided);
  if (new RegExp(`"format"\\s*:\\s*"${JSON_FORMAT.format}"`).test(text)) {
    throw notPairs("it has other text before its JSON, such as a comment or a code fence. Keep only the JSON.");
  }
  throw noHeader();
}
function readJsonRows(text) {
  let table;
  try {
    table = JSON.parse(text);
  } catch (error) {
    throw notPairs(`its JSON is broken (${error.message}).`);
  }
  if (table.format !== JSON_FORMAT.format) throw notPairs(`its "format" is not "${JSON_FORMAT.format}".`);
  checkVersion(table.version);
  const pairs = readList(table.pairs, "pairs");
  const rows = table.decisions ? readDecisions(table.decisions).map((row) => ({ ...row, decided: true })) : pairs;
  return rows.map((row, index) => ({ ...row, row: index + 1 }));
}
var readDecisions = ({ known, forbidden }) => [
  ...readList(known, "decisions.known"),
  ...readList(forbidden, "decisions.forbidden").map((pair) => ({ ...pair, forbidden: true }))
];
function readList(list, field) {
  if (!Array.isArray(list)) throw notPairs(`its "${field}" is not a list.`);
  return list.map((pair, index) => {
    const isName2 = (name) => name === null || typeof name === "string";
    if (isName2(pair?.a) && isName2(pair?.b)) return { a: pair.a, b: pair.b };
    throw notPairs(`pair ${index + 1} of "${field}" needs an "a" and a "b", each a name or null.`);
  });
}

// web/files/pairs/parse.ts
var OPTIONS2 = {
  pairing: oneOf("one-to-one", "many-to-one", "one-to-many"),
  decisionsOnly: oneOf(true, false),
  columns: columnsRule
};
var SHARED_SIDE = { "one-to-one": void 0, "many-to-one": "b", "one-to-many": "a" };
async function parsePairs(file, names, options) {
  const { known, forbidden, unplaced } = await placeRows(file, names, options);
  return { known, forbidden, unplaced };
}
async function placeRows(file, names, options) {
  const bytes = await bytesOf(file);
  const { pairing = "one-to-one", decisionsOnly, columns } = readSettings(options, "options", OPTIONS2, "parsePairs()");
  const rows = await readRows(bytes);
  const find = { a: chooseFinder(rows, "a", names, columns), b: chooseFinder(rows, "b", names, columns) };
  const placedIn = { a: /* @__PURE__ */ new Map(), b: /* @__PURE__ */ new Map() };
  const knownIn = /* @__PURE__ */ new Map();
  const parsed = { known: [], forbidden: [], unplaced: [] };
  function place(row) {
    const [a, b] = [find.a(row.a), find.b(row.b)];
    if (a === void 0 || b === void 0) {
      const [side, other] = a === void 0 ? SIDES : SIDES.toReversed();
      const hint = find[other](row[side]) === void 0 ? "" : ` Set ${other.toUpperCase()} has: are the sets swapped?`;
      return `Set ${side.toUpperCase()} has no item "${row[side]}".${hint}`;
    }
    const keptIn = knownIn.get(`${a},${b}`);
    if (row.forbidden) {
      if (a === null || b === null) return "A forbidden pair needs two items.";
      if (keptIn) return `This forbidden pair is a known one in row ${keptIn.row}.`;
      parsed.forbidden.push([a, b]);
    } else if (!keptIn && (a !== null || b !== null)) {
      const pair = { a, b };
      for (const side of SIDES) {
        const earlier = pair[side] !== null && placedIn[side].get(pair[side]);
        const clashes = earlier && (side !== SHARED_SIDE[pairing] || [a, b, earlier.a, earlier.b].includes(null));
        if (clashes) return `"${row[side]}" is already in row ${earlier.row}.`;
      }
      for (const side of SIDES) placedIn[side].set(pair[side], row);
      knownIn.set(`${a},${b}`, row);
      parsed.known.push([a, b]);
    }
    return void 0;
  }
  for (const row of rows) {
    const message = (row.decided || !decisionsOnly) && place(row);
    if (message) parsed.unplaced.push({ row: row.row, message });
  }
  return { ...parsed, namesAny: rows.some((row) => SIDES.some((side) => typeof find[side](row[side]) === "number")) };
}

// web/files/read-list.ts
import { CksError as CksError33 } from "./browser.js";

// web/files/common/formats.ts
var EXTENSIONS = {
  text: ["", "txt", "text", "md", "markdown"],
  html: ["html", "htm", "xhtml"],
  pdf: ["pdf"],
  docx: ["docx"],
  json: ["json", "jsonl", "ndjson"],
  table: ["csv", "tsv"],
  workbook: ["xlsx", "xlsm"],
  gettext: ["po", "pot"],
  npy: ["npy"],
  array: ["vec", "mtx"],
  image: ["png", "jpg", "jpeg", "jfif", "webp", "gif", "svg", "avif", "bmp", "tif", "tiff", "heic", "heif"],
  zip: ["zip"]
};
var CONVERSIONS = {
  "Save it as .docx, .pdf or .txt.": ["doc", "odt", "rtf", "pages", "epub", "ppt", "pptx"],
  "Save each array with numpy.save.": ["npz"],
  "Save it as .xlsx or CSV UTF-8.": ["xls", "xlsb", "ods", "numbers"],
  "Save it as JPEG or PNG.": ["psd", "jxl", "jp2", "ico", "dng", "cr2", "nef", "arw"],
  "Unpack it first.": ["gz", "tgz", "tar", "rar", "7z"]
};
var LITTER = /(^|\/)(__MACOSX(\/|$)|(\.DS_Store|Thumbs\.db|desktop\.ini|\._[^/]*|~\$[^/]*|\.~lock\.[^/]*)$)/i;
var isLitter = (path) => LITTER.test(path);
var hidden = (name) => ({
  name,
  code: "hidden",
  message: "It is hidden. To use it, remove the dot from the start of its name."
});
var extensionOf = (path) => /\.([a-z\d]+)$/i.exec(path)?.[1].toLowerCase() ?? "";
function lookUp(table, path) {
  const extension = extensionOf(path);
  return Object.keys(table).find((key) => table[key].includes(extension));
}
var formatOf = (path) => lookUp(EXTENSIONS, path);
var conversionFor = (path) => lookUp(CONVERSIONS, path);

// web/files/groups/unite-tables.ts
import { columnTypes, match } from "./browser.js";

// web/sets/records/date-words.ts
var LANGUAGES = "en en-GB de de-AT fr es pt it nl sv da nb fi pl cs ro hu tr id ru uk el ar he hi".split(" ");
var JOINERS = "st nd rd th of the at on t er le a de del as um den am \u0433 \u0433\u043E\u0434\u0430 \u0440 \u0440\u043E\u043A\u0443 r \u5E74 \u6708 \u65E5 \u53F7 \uB144 \uC6D4 \uC77C";
var NO_MONTH = 0;
var meanings = /* @__PURE__ */ new Map([["mrz", 3]]);
var joiners = new Set(JOINERS.split(" "));
var languagesLearned = 0;
var bare = (word) => word.normalize("NFD").replace(/\p{M}/gu, "").normalize("NFC").toLowerCase();
var WORD = /[\p{L}\p{M}]+/gu;
function meaningOf(word) {
  const key = /^[a-z]+$/i.test(word) ? word.toLowerCase() : bare(word);
  if (joiners.has(key)) return NO_MONTH;
  while (!meanings.has(key) && languagesLearned < LANGUAGES.length) learn(LANGUAGES[languagesLearned++]);
  return meanings.get(key);
}
function learn(language) {
  const add = (options, part) => {
    const format = new Intl.DateTimeFormat(language, { ...options, calendar: "gregory", timeZone: "UTC" });
    for (let k = 1; k <= 12; k++) {
      const parts = format.formatToParts(part === "month" ? Date.UTC(2001, k - 1, 15) : Date.UTC(2001, 0, k));
      for (const word of parts.find(({ type }) => type === part)?.value.match(WORD) ?? []) {
        if (!meanings.has(bare(word))) meanings.set(bare(word), part === "month" ? k : NO_MONTH);
      }
    }
  };
  for (const width of ["long", "short"]) {
    add({ month: width }, "month");
    add({ month: width, day: "numeric" }, "month");
    add({ weekday: width }, "weekday");
  }
}

// web/sets/records/date-parts.ts
var NO_YEAR = 400;
var LONGEST_DATE = 80;
var ISO_DAY = /^([12]\d{3})-(\d\d)-(\d\d)$/;
var COMPACT = /^(1[89]\d\d|2[01]\d\d)(\d\d)(\d\d)$/;
var MONTH_ALONE = /^(?:(?:19|20)\d\d(?:[-/]\d\d|年\d\d?月)|\d\d[-/](?:19|20)\d\d)$/;
var LIST = /\d,\s*\d/;
var CLOCK = /(?<!\d)(\d\d?)[:h時时](\d\d)分?(?::?(\d\d)(?:[.,](\d+)|秒)?)?/;
var HALF_DAY = /(?:\s*([ap])\.?\s?m\b\.?)?/;
var ZONE = /(?:\s*(?:Z|UTC?|GMT|[ECMP][SD]T|[CEW]ES?T|[BIJ]ST|Uhr)\b)?(?:\s*([-+])(\d\d):?(\d\d)?)?(?:\s*\(.*\))?/;
var TIME = new RegExp(CLOCK.source + HALF_DAY.source + ZONE.source, "i");
var DATE_CHARACTERS = /^[\p{L}\p{M}\d\s\p{Pd}.,/\\_'’°()[\]]+$/u;
var isCompact = (text) => COMPACT.test(text);
function partsOf(text) {
  if (text.length > LONGEST_DATE) return void 0;
  const plain2 = ISO_DAY.exec(text);
  if (plain2) {
    return {
      numbers: [Number(plain2[1]), Number(plain2[2]), Number(plain2[3])],
      isSettled: true,
      seconds: 0,
      fraction: ""
    };
  }
  const time = TIME.exec(text);
  const seconds = time ? secondsOf(time) : 0;
  const day = (time ? text.replace(time[0], " ").replace(/(?<=\d)[T:] /, " ").trim() : text).replace(COMPACT, "$1-$2-$3");
  const digits = day.match(/\d+/g);
  if (!digits || digits.length > 3 || Number.isNaN(seconds) || !DATE_CHARACTERS.test(day)) return void 0;
  const years = digits.filter((run) => run.length > 2);
  if (years.length > 1 || years.some((year) => !/^[12]\d{3}$/.test(year))) return void 0;
  const month = digits.length + years.length > 1 || time ? monthIn(day) : void 0;
  if (month === void 0) return void 0;
  const arranged = month === NO_MONTH ? inNumbers(day, digits) : aroundMonth(month, digits);
  return arranged && { ...arranged, seconds, fraction: time?.[4]?.replace(/0+$/, "") ?? "" };
}
function monthIn(text) {
  let month = NO_MONTH;
  for (const word of text.match(WORD) ?? []) {
    const meaning = meaningOf(word);
    if (meaning === void 0) return void 0;
    month = meaning || month;
  }
  return month;
}
var settled = (year, month, day) => year.length > 1 ? { numbers: [Number(year), Number(month), Number(day)], isSettled: true } : void 0;
function aroundMonth(month, [first, second, third]) {
  if (third !== void 0) return void 0;
  return first.length === 4 ? settled(first, month, second ?? 1) : settled(second ?? String(NO_YEAR), month, first);
}
function inNumbers(text, [first, second, third]) {
  if (MONTH_ALONE.test(text)) return first.length === 4 ? settled(first, second, 1) : settled(second, first, 1);
  if (third === void 0 || LIST.test(text)) return void 0;
  if (first.length === 4 || /[年년]/.test(text)) return settled(first, second, third);
  return third.length > 1 ? { numbers: [Number(first), Number(second), Number(third)], isSettled: false } : void 0;
}
function secondsOf([, hour, minute, second = "0", , half, sign, offsetHours, offsetMinutes = "0"]) {
  if (Number(hour) > 24 || Number(minute) > 59) return Number.NaN;
  const hours = half ? Number(hour) % 12 + (/p/i.test(half) ? 12 : 0) : Number(hour);
  const seconds = 3600 * hours + 60 * Number(minute) + Number(second);
  if (seconds === 0 || !sign) return seconds;
  return seconds - Number(`${sign}1`) * (3600 * Number(offsetHours) + 60 * Number(offsetMinutes));
}

// web/common/look-alikes.ts
var FIRST_RADICAL = 11904;
var IDEOGRAPHS = Array.from(
  "\u2E80\u5382\u4E5B\u4E5A\u4E59\u4EBB\u5182\u{20628}\u5200\u5202\u535C\u353E\u5C0F\u5C0F\u5140\u5C23\u5C22\u{21BC2}\u5DF3\u5E7A\u5F51\u5F50\u5FC4\u5FC3\u624C\u6535\u2E9A\u65E1\u65E5\u6708\u6B7A\u6BCD\u6C11\u6C35\u6C3A\u706C\u722B\u722B\u4E2C\u725B\u72AD\u738B\u{24D14}\u76EE\u793A\u793B\u{25AD7}\u7CF9\u7E9F\u7F53\u7F52\u34C1\u5197\u{2626B}\u7F8A\u{2634C}\u{2634B}\u8002\u8080\u807F\u8089\u{26951}\u8279\u8279\u8279\u864E\u8864\u8980\u897F\u89C1\u89D2\u{278B2}\u8BA0\u8D1D\u{27FB7}\u8F66\u8FB6\u8FB6\u8FB6\u9091\u9485\u9577\u9578\u957F\u95E8\u{28E0F}\u961D\u96E8\u9752\u97E6\u9875\u98CE\u98DE\u98DF\u{2967F}\u98E0\u9963\u{29810}\u9A6C\u9AA8\u9B3C\u9C7C\u9E1F\u5364\u9EA6\u9EC4\u9EFE\u6589\u9F50\u6B6F\u9F7F\u7ADC\u9F99\u9F9C\u4E80\u9F9F"
);
var RADICALS = /[\u2e80-\u2ef3\u2f00-\u2fd5]/g;
var MAY_HOLD_DIGITS = /[\u0660-\u1c59\ua620-\uabf9\ud800-\ud83e\uff10-\uff19]/;
var OTHER_DIGITS = /[^\P{Nd}0-9]|[\u066b\u066c]/gu;
var DIGIT = /\p{Nd}/u;
var asciiDigits = /* @__PURE__ */ new Map([
  ["\u066B", "."],
  ["\u066C", ","]
]);
var foldRadicals = (text) => text.replace(RADICALS, (radical) => IDEOGRAPHS[radical.charCodeAt(0) - FIRST_RADICAL] ?? radical.normalize("NFKC"));
var foldDigits = (text) => MAY_HOLD_DIGITS.test(text) ? text.replace(OTHER_DIGITS, (digit) => asciiDigits.get(digit) ?? learnDigit(digit)) : text;
function learnDigit(digit) {
  const point = digit.codePointAt(0);
  let first = point;
  while (DIGIT.test(String.fromCodePoint(first - 1))) first--;
  const ascii = String((point - first) % 10);
  asciiDigits.set(digit, ascii);
  return ascii;
}

// web/sets/records/tally.ts
var STRAY_SHARE = 0.1;
var FEWEST_WITH_A_STRAY = 3;
var mostStraysOf = ({ filled: filled2 }) => Math.max(STRAY_SHARE * filled2 + 1e-9, Number(filled2 >= FEWEST_WITH_A_STRAY));
function tally({ distinct, cells: numbers }) {
  const rows = new Int32Array(distinct.length);
  for (const number of numbers) if (number >= 0) rows[number]++;
  const cells = distinct.map((cell) => typeof cell === "string" ? foldDigits(cell) : cell);
  for (const number of findPlaceholders(distinct)) {
    cells[number] = "";
    rows[number] = 0;
  }
  return { cells, rows, filled: rows.reduce((sum, count) => sum + count, 0) };
}
function countMisses({ cells, rows }, test, most) {
  let misses = 0;
  for (let number = 0; number < cells.length && misses <= most; number++) {
    if (rows[number] > 0 && !test(cells[number], number)) misses += rows[number];
  }
  return misses;
}
function holdsFor(column, share, test) {
  const most = (1 - share) * column.filled + 1e-9;
  return countMisses(column, test, most) <= most;
}

// web/sets/records/dates.ts
var DAY_FIRST = [2, 1, 0];
var MONTH_FIRST = [2, 0, 1];
var YEAR_FIRST = [0, 1, 2];
var ORDERS = [DAY_FIRST, MONTH_FIRST, YEAR_FIRST];
var SECONDS_A_DAY2 = 86400;
var MONTH_LENGTHS = [31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
var SURELY_PAST = 50;
var USUAL_PIVOT = 30;
var DAYS_A_YEAR = 365.2425;
var ANY_YEAR = 2e3;
function readDates(column, mostStrays, near) {
  const parts = new Array(column.cells.length).fill(void 0);
  let hasCompact = false;
  const isDate = (cell, number) => {
    const found = partsOf(String(cell));
    if (found && ORDERS.some((order) => fits(found, order))) parts[number] = found;
    hasCompact ||= isCompact(String(cell));
    return parts[number] !== void 0;
  };
  const strays = countMisses(column, isDate, mostStrays);
  if (strays > mostStrays || strays > 0 && hasCompact && mostStrays < Infinity) return [];
  for (const date of parts) if (date?.numbers[0] === NO_YEAR) date.numbers[0] = nearestYear(date, near?.());
  const fractions = parts.map((date) => date?.fraction ?? "");
  return inLikelyOrders(column, parts).map((days) => ({ days, fractions }));
}
function nearestYear({ numbers: [, month, day] }, near) {
  if (near === void 0) return ANY_YEAR;
  const year = 1970 + Math.round((near - Date.UTC(1970, month - 1, day) / 1e3 / SECONDS_A_DAY2) / DAYS_A_YEAR);
  return month === 2 && day === 29 ? 4 * Math.round(year / 4) : year;
}
function inLikelyOrders(column, parts) {
  if (parts.every((date) => !date || date.isSettled)) return [daysOf(parts, YEAR_FIRST)];
  const misses = ORDERS.map(
    (order) => countMisses(column, (_, number) => parts[number] === void 0 || fits(parts[number], order), Infinity)
  );
  const orders = ORDERS.filter((_, k) => misses[k] === Math.min(...misses));
  const [first, second] = orders.slice(0, 2).map((order) => daysOf(parts, order));
  if (!second || second.every((days, number) => Object.is(days, first[number]))) return [first];
  return orders[1] === YEAR_FIRST && spanOf(second) >= spanOf(first) ? [first] : [first, second];
}
var wholeSeconds = (days, fraction) => new Date(1e3 * Math.round(days * SECONDS_A_DAY2 - Number(`0.${fraction}`)));
var isoDate = (days, fraction) => wholeSeconds(days, fraction).toISOString().replace(".000", `.${fraction.padEnd(3, "0")}`);
function spellDate(days, fraction) {
  const date = wholeSeconds(days, fraction);
  const day = String(1e4 * date.getUTCFullYear() + 100 * (date.getUTCMonth() + 1) + date.getUTCDate());
  const minute = String(100 * date.getUTCHours() + date.getUTCMinutes()).padStart(4, "0");
  const second = String(date.getUTCSeconds()).padStart(2, "0") + (fraction && `.${fraction}`);
  if (second !== "00") return `${day} ${minute} ${minute}${second}`;
  return minute === "0000" ? day : `${day} ${minute}`;
}
var orderOf = ({ isSettled }, order) => isSettled ? YEAR_FIRST : order;
function fits(date, order) {
  const places = orderOf(date, order);
  const [year, month, day] = [date.numbers[places[0]], date.numbers[places[1]], date.numbers[places[2]]];
  if (month === 2 && day === 29) return year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0);
  return day >= 1 && day <= MONTH_LENGTHS[month - 1];
}
function daysOf(parts, usual) {
  const orders = parts.map(
    (date) => date && orderOf(date, fits(date, usual) ? usual : ORDERS.find((order) => fits(date, order)))
  );
  const pivot = pivotOf(new Set(parts.map((date, number) => date?.numbers[orders[number][0]] ?? Infinity)));
  const days = new Float64Array(parts.length).fill(Number.NaN);
  for (const [number, date] of parts.entries()) {
    if (!date) continue;
    const [year, month, day] = orders[number].map((place) => date.numbers[place]);
    const fullYear = year >= 100 ? year : year + (year < pivot ? 2e3 : 1900);
    const midnight = Date.UTC(fullYear, month - 1, day) / 1e3;
    days[number] = (midnight + date.seconds + Number(`0.${date.fraction}`)) / SECONDS_A_DAY2;
  }
  return days;
}
function pivotOf(years) {
  const short = [...years].filter((year) => year < 100).sort((first, second) => first - second);
  if (short.every((year) => year < SURELY_PAST)) return SURELY_PAST;
  let widest = { gap: 1, pivot: USUAL_PIVOT };
  for (const [k, year] of short.entries()) {
    const previous = short[k - 1] ?? -1;
    if (previous < SURELY_PAST && year - previous > widest.gap) widest = { gap: year - previous, pivot: year };
  }
  return widest.pivot;
}
function spanOf(days) {
  const sorted = days.filter((day) => !Number.isNaN(day)).sort();
  return sorted[sorted.length - 1] - sorted[0];
}

// web/sets/records/amounts.ts
var LONGEST_AMOUNT = 48;
var PLAIN3 = /^-?\d+(?:\.\d+)?$/;
var PARTS = /^(\D*?)((?:(?<!\p{L})[.,])?\d(?:[\d.,'’\s]*\d)?)(e[-+]?\d+)?(?:[.,][-–]{1,2}|\.(?!\d))?(\D*)$/iu;
var SIGNS = /[-−–+()\s]|\b[CD]R\b\.?/gi;
var NEGATIVE = /[-−–]|\(.*\)|\bDR\b/i;
var UNIT2 = /^(?:[A-Z]{0,3}\p{Sc}[A-Z]{0,3}|%|(?:kr|s?fr|rs|rp|zł|kč|ft|lei|tl|руб|р|грн|лв)\.?|[円元원])?$/iu;
var currencies;
function notation(decimalMark, groupMark) {
  const whole = `[1-9]\\d{0,2}(?:[${groupMark}'\u2019\\s]\\d{3})+|[1-9]\\d?(?:,\\d\\d)+,\\d{3}|\\d+`;
  const fraction = `[${decimalMark}]\\d+`;
  return { digits: new RegExp(`^(?:(?:${whole})(?:${fraction})?|${fraction})$`), decimalMark };
}
var POINT = notation(".", ",");
var COMMA = notation(",", ".");
function readAmounts(column, mostStrays) {
  const withPoint = readColumn(column, POINT, mostStrays);
  if (withPoint?.misses === 0) return [withPoint.amounts];
  const best = readColumn(column, COMMA, withPoint ? withPoint.misses - 1 : mostStrays) ?? withPoint;
  return best ? [best.amounts] : [];
}
function spellAmount(amount) {
  const shortest = String(Math.abs(amount));
  if (!shortest.includes("e")) return shortest;
  const [digits, exponent] = shortest.replace(".", "").split("e");
  const power = Number(exponent);
  return power < 0 ? `0.${"0".repeat(-power - 1)}${digits}` : digits.padEnd(power + 1, "0");
}
function readColumn(column, written, most) {
  const amounts = new Float64Array(column.cells.length).fill(Number.NaN);
  const misses = countMisses(
    column,
    (cell, number) => {
      const amount = typeof cell === "number" ? cell : readAmount(cell, written);
      if (Number.isFinite(amount)) amounts[number] = amount;
      return Number.isFinite(amount);
    },
    most
  );
  return misses > most ? void 0 : { amounts, misses };
}
function readAmount(text, { digits: pattern, decimalMark }) {
  if (text.length > LONGEST_AMOUNT) return Number.NaN;
  if (decimalMark === "." && PLAIN3.test(text)) return Number(text);
  const [, before, digits = "", exponent = "", after] = PARTS.exec(text) ?? [];
  if (!pattern.test(digits) || !isUnit(before) || !isUnit(after)) return Number.NaN;
  const size = Number(digits.replace(/\D/g, (mark) => mark === decimalMark ? "." : "") + exponent);
  return NEGATIVE.test(`${before} ${after}`) ? -size : size;
}
function isUnit(affix) {
  if (affix === "") return true;
  if (/^[A-Z]+-$/i.test(affix)) return false;
  const unit = affix.replace(SIGNS, "");
  currencies ??= new Set(Intl.supportedValuesOf("currency"));
  return UNIT2.test(unit) || currencies.has(unit.toUpperCase());
}

// web/sets/records/cell-path.ts
var keyPath = (path, key) => /^[\p{L}_][\p{L}\d_]*$/u.test(key) ? `${path}.${key}` : `${path}[${JSON.stringify(key)}]`;
var cellPath = (path, row, column) => keyPath(`${path}[${row}]`, column);

// web/sets/records/codes.ts
var CODE2 = /^[\p{Lu}\p{Ll}\d\s\p{Pd}+()./#:_*]{1,42}$/u;
var NO_CODE = /\p{L}{5}|(?<![\d.])\d+\.\d{1,2}(?![\d.])/u;
var LONE_LETTERS = /(?<=^|\s)\p{L}+(?=\.?(?:\s|$))/gu;
var DIGITS_ALONE = /^\+?\d[\d /-]{0,40}$/;
var LEAST_SHARE2 = 0.8;
var ZERO_LED = /^0\d+$/;
var PHONE = /^(?:\+?\d{10,}|\+\d{7,}|\d{3}[ .]\d{3}[ .]\d{3})$/;
var MOST_ZERO_LED = 0.02;
var holdsCodes = (column) => holdsFor(column, LEAST_SHARE2, (cell) => isCode2(String(cell)));
function holdsNumericCodes(column) {
  const fits2 = (pattern, cell) => typeof cell === "string" && pattern.test(cell);
  return holdsFor(column, LEAST_SHARE2, (cell) => fits2(PHONE, cell)) || !holdsFor(column, 1 - MOST_ZERO_LED, (cell) => !fits2(ZERO_LED, cell));
}
function spellCode(cell) {
  const text = String(cell);
  if (DIGITS_ALONE.test(text)) return text.replace(/\D/g, "").replace(/^0+(?=\d)/, "");
  if (!isCode2(text)) return text;
  return text.replace(/\(0\)|[^\p{L}\d]/gu, "").replace(/(?<!\d)0+(?=\d)/g, "").toUpperCase();
}
function isCode2(text) {
  if (DIGITS_ALONE.test(text)) return true;
  if (!CODE2.test(text) || !/\d/.test(text) || NO_CODE.test(text)) return false;
  const words = text.match(LONE_LETTERS);
  return words === null || words.join("").length <= text.replace(/\D/g, "").length;
}

// web/sets/records/counterpart.ts
var SAMPLED_CELLS = 200;
var Counterpart = class {
  #columns;
  #spans;
  constructor(columns = []) {
    this.#columns = columns;
  }
  /** In days, for each column of dates, the narrowest first. */
  get dates() {
    return this.#find().dates;
  }
  get numbers() {
    return this.#find().numbers;
  }
  #find() {
    if (this.#spans) return this.#spans;
    const [dates, numbers] = [[], []];
    for (const column of this.#columns) {
      if (column.type !== "written" || column.demanded === "text") continue;
      const cells = sampleOf(column);
      const readings = column.demanded === "number" ? [] : readDates(cells, mostStraysOf(cells));
      dates.push(...readings.flatMap(({ days }) => spanOf2(days)));
      if (readings.length > 0 || holdsNumericCodes(cells)) continue;
      numbers.push(...readAmounts(cells, mostStraysOf(cells)).flatMap(spanOf2));
    }
    dates.sort((first, second) => first.most - first.least - (second.most - second.least));
    this.#spans = { dates, numbers };
    return this.#spans;
  }
};
function sampleOf(column) {
  const length = Math.min(SAMPLED_CELLS, column.distinct.length);
  const cells = Int32Array.from({ length }, (_, k) => k);
  const distinct = Array.from(cells, (k) => column.distinct[Math.floor(k * column.distinct.length / length)]);
  return tally({ ...column, distinct, cells });
}
function spanOf2(values) {
  const known = values.filter((value) => !Number.isNaN(value));
  return known.length > 0 ? [{ least: Math.min(...known), most: Math.max(...known) }] : [];
}

// web/sets/records/times.ts
var CLOCKS = [
  ...[1, 1e3, 1e6, 1e9].map((ticks) => ({ ticksADay: ticks * SECONDS_A_DAY2, start: 0, stepsASecond: 1e3 })),
  { ticksADay: 1, start: -25569, stepsASecond: 1 }
];
var COUNT2 = /^(\d{5}|\d{9,19})([.,]\d+)?$/;
var FIRST_CELLS = 100;
var MARGIN = 366;
var LAST_DAY = Date.UTC(3e3, 0) / 1e3 / SECONDS_A_DAY2;
var DURATION = /^(?:(\d+):(?=\d\d:))?(\d+):([0-5]\d(?:[.,]\d+)?)$/;
var numberIn = (cell) => Number(String(cell).replace(",", "."));
function readTimestamps(column, mostStrays, other) {
  const isCount2 = (cell) => COUNT2.test(String(cell));
  if (!column.cells.slice(0, FIRST_CELLS).some(isCount2) || other.dates.length === 0) return [];
  for (const { ticksADay, start, stepsASecond } of CLOCKS) {
    const dayOf = (cell) => isCount2(cell) ? numberIn(cell) / ticksADay + start : Number.NaN;
    const isWithin = ({ least, most }, margin, cell) => Math.abs(dayOf(cell) - (least + most) / 2) <= (most - least) / 2 + margin;
    const meets = (span) => countMisses(column, (cell) => isWithin(span, MARGIN, cell), mostStrays) <= mostStrays && column.cells.some((cell) => isWithin(span, 1, cell));
    if (!other.dates.some(meets)) continue;
    const steps = column.cells.map((cell) => Math.round(dayOf(cell) * SECONDS_A_DAY2 * stepsASecond));
    const days = Float64Array.from(steps, (step) => step / stepsASecond / SECONDS_A_DAY2).map(
      (day) => day < LAST_DAY ? day : Number.NaN
    );
    return [
      { days, fractions: steps.map((step) => step > 0 ? String(step % stepsASecond / stepsASecond).slice(2) : "") }
    ];
  }
  return [];
}
function readDurations(column, mostStrays) {
  if (countMisses(column, (cell) => DURATION.test(String(cell)), mostStrays) > mostStrays) return [];
  return [
    Float64Array.from(column.cells, (cell) => {
      const [, hours = "0", minutes, seconds] = DURATION.exec(String(cell)) ?? [];
      const [whole, fraction = "0"] = (seconds ?? "").split(/[.,]/);
      return Number(`${3600 * Number(hours) + 60 * Number(minutes) + Number(whole)}.${fraction}`);
    })
  ];
}

// web/sets/records/truths.ts
var OPPOSITES = "yes no,y n,true false,t f,ja nein,oui non,s\xED no,wahr falsch,\u0434\u0430 \u043D\u0435\u0442,\u2713 \u2717,\u2714 \u2718,\u2611 \u2610,\u2705 \u274C".split(",").map((pair) => pair.split(" "));
var TRUTHS = new Map(OPPOSITES.flatMap(([yes, no]) => [[yes, "1"], [no, "0"]]));
var MOST_ANSWERS = 8;
var plain = (cell) => String(cell).toLowerCase();
function spellTruths({ cells }) {
  if (cells.length > MOST_ANSWERS) return void 0;
  const words = cells.map(plain);
  const isPlain = words.every((word) => word === "" || TRUTHS.has(word) && word !== "t" && word !== "f");
  const hasBoth = OPPOSITES.some((pair) => pair.every((word) => words.includes(word)));
  const others = words.filter((word) => word !== "" && !TRUTHS.has(word));
  if (!isPlain && !(hasBoth && others.length <= 2)) return void 0;
  return words.map((word, number) => TRUTHS.get(word) ?? String(cells[number]));
}

// web/sets/records/understand.ts
function understand(column, path, other = new Counterpart()) {
  const cells = tally(column);
  const { demanded } = column;
  if (demanded === "text") return [asText(cells)];
  if (demanded) {
    const readings = demanded === "date" ? asDates(cells, Infinity, other) : asDemandedNumbers(cells);
    refuseStrays(column, readings[0], path);
    return readings;
  }
  if (cells.filled === 0) return [asText(cells)];
  const truths = spellTruths(cells);
  if (truths) return [{ type: "text", spellings: truths, values: new Float64Array(0) }];
  const mostStrays = mostStraysOf(cells);
  const dates = asDates(cells, mostStrays, other);
  if (dates.length > 0) return dates;
  const numbers = holdsNumericCodes(cells) ? [] : asNumbers(cells, mostStrays);
  return [
    ...numbers.length > 0 ? numbers : [asText(cells)],
    ...readTimestamps(cells, mostStrays, other).map((times) => dateReading(cells, times)),
    ...asDurations(cells, mostStrays).filter(({ values }) => other.numbers.some((span) => overlaps(span, values)))
  ];
}
var overlaps = ({ least, most }, values) => values.some((value) => value >= least) && values.some((value) => value <= most);
function asDates(column, mostStrays, other) {
  const near = () => other.dates[0] && (other.dates[0].least + other.dates[0].most) / 2;
  return readDates(column, mostStrays, near).map((dates) => dateReading(column, dates));
}
function asDemandedNumbers(column) {
  const durations = asDurations(column, column.filled / 2);
  return durations.length > 0 ? durations : asNumbers(column, Infinity);
}
var asDurations = (column, mostStrays) => readDurations(column, mostStrays).map((values) => reading("number", column, values, spellAmount));
var dateReading = (column, { days, fractions }) => ({
  ...reading("date", column, days, (value, number) => spellDate(value, fractions[number])),
  fractions
});
var asNumbers = (column, mostStrays) => readAmounts(column, mostStrays).map((values) => reading("number", column, values, spellAmount));
function reading(type, { cells }, values, spell) {
  const spellings = cells.map(
    (cell, number) => Number.isNaN(values[number]) ? String(cell) : spell(values[number], number)
  );
  return { type, spellings, values };
}
function asText(column) {
  const spell = holdsCodes(column) ? spellCode : String;
  return { type: "text", spellings: column.cells.map((cell) => spell(cell)), values: new Float64Array(0) };
}
function refuseStrays({ name, distinct, cells }, { type, spellings, values }, path) {
  const row = cells.findIndex((cell) => cell >= 0 && spellings[cell] !== "" && Number.isNaN(values[cell]));
  if (row < 0) return;
  throw mustBe("invalid-input", cellPath(path, row, name), `a ${type}, as \`types\` says`, distinct[cells[row]]);
}

// web/common/allocate.ts
function allocate(ArrayType, length) {
  try {
    return new ArrayType(length);
  } catch (cause) {
    throw outOfMemory(cause);
  }
}

// web/sets/records/written.ts
var MINUTE = 6e4;
var WrittenCells = class {
  count = 0;
  characters = 0;
  firstRow = -1;
  #rows;
  #numbers = /* @__PURE__ */ new Map();
  #dates = [];
  #areDatesLocalDays = true;
  #cells;
  constructor(rows) {
    this.#rows = rows;
  }
  add(row, cell) {
    if (this.count++ === 0) this.firstRow = row;
    if (typeof cell === "string") this.characters += cell.length;
    this.#set(row, cell);
  }
  addDate(row, date) {
    if (this.count++ === 0) this.firstRow = row;
    this.#dates.push({ row, time: date.getTime() });
    this.#areDatesLocalDays &&= date.getHours() + date.getMinutes() + date.getSeconds() + date.getMilliseconds() === 0;
  }
  column(name, demanded) {
    const spellings = /* @__PURE__ */ new Map();
    for (const { row, time } of this.#dates) {
      if (!spellings.has(time)) spellings.set(time, this.#spell(time));
      this.#set(row, spellings.get(time));
    }
    const cells = this.#cells ?? new Int32Array(0);
    return { name, type: "written", demanded, distinct: [...this.#numbers.keys()], cells };
  }
  /** In UTC, but a column made by `new Date(1980, 2, 4)` means those days, in whichever zone it was made. */
  #spell(time) {
    const date = new Date(time);
    if (this.#areDatesLocalDays) date.setTime(time - (date.getTimezoneOffset() - 1) * MINUTE);
    return date.toISOString().replace(this.#areDatesLocalDays ? /T.*/ : "T00:00:00.000Z", "");
  }
  #set(row, cell) {
    let number = this.#numbers.get(cell);
    if (number === void 0) {
      number = this.#numbers.size;
      this.#numbers.set(cell, number);
    }
    this.#cells ??= allocate(Int32Array, this.#rows).fill(-1);
    this.#cells[row] = number;
  }
};

// web/files/groups/standardise.ts
function standardise(rows) {
  const copies = rows.map((row) => ({ ...row }));
  for (const heading of Object.keys(rows[0])) {
    const written = new WrittenCells(rows.length);
    for (const [row, { [heading]: cell }] of rows.entries()) {
      if (typeof cell === "string" && cell !== "") written.add(row, cell);
    }
    const column = written.column(heading);
    const [{ type, values, fractions = [] }, otherReading] = understand(column, "");
    if (type === "text" || otherReading) continue;
    const plain2 = Array.from(values, (value, cell) => {
      if (Number.isNaN(value)) return void 0;
      return type === "number" ? value : isoDate(value, fractions[cell]);
    });
    for (const [row, cell] of column.cells.entries()) copies[row][heading] = plain2[cell] ?? rows[row][heading];
  }
  return copies;
}

// web/files/groups/unite-tables.ts
var LEAST_SHARE3 = 0.2;
async function uniteTables(rows, files, controls) {
  let end = files[0].items;
  let united = standardise(rows.slice(0, end));
  for (const { items } of files.slice(1)) {
    const table = standardise(rows.slice(end, end + items));
    const facts = await findFacts(united, table, controls);
    united = rewrite(united, facts, "a").concat(rewrite(table, facts, "b"));
    end += items;
  }
  return united;
}
var keyOf2 = (heading) => heading.toLowerCase().replace(/[\s_-]/g, "");
async function findFacts(a, b, controls) {
  const headings = { a: headingsOf(a), b: headingsOf(b) };
  const facts = [];
  const factOf = (side, heading) => facts.find((fact) => fact[side].includes(heading));
  for (const spell of [String, keyOf2]) {
    for (const own of headings.b.filter((heading) => !factOf("b", heading))) {
      const twin = headings.a.find((heading) => !factOf("a", heading) && spell(heading) === spell(own));
      if (twin !== void 0) facts.push({ a: [twin], b: [own] });
    }
  }
  if (facts.length === Math.max(headings.a.length, headings.b.length)) return facts;
  const { reliable, report } = await match({ records: a }, { records: b }, { ...controls, soft: false });
  const columns = reliable ? report.columns.filter(({ weight }) => weight > 0) : [];
  const types = { a: columnTypes({ records: a }), b: columnTypes({ records: b }) };
  for (const pair of columns.sort((first, second) => second.weight - first.weight)) {
    const [ofA, ofB] = [factOf("a", pair.a), factOf("b", pair.b)];
    const fact = ofA ?? ofB;
    if (!fact) facts.push({ a: [pair.a], b: [pair.b] });
    if (!fact || ofA && ofB) continue;
    const side = ofA ? "b" : "a";
    const rivals = columns.filter((each) => fact.a.includes(each.a) && fact.b.includes(each.b));
    const canJoin = [pair[side], ...fact[side]].every((heading) => types[side][heading] === "text");
    if (canJoin && rivals.every(({ weight }) => pair.weight >= LEAST_SHARE3 * weight)) fact[side].push(pair[side]);
  }
  return facts;
}
function rewrite(rows, facts, side) {
  const changed = facts.filter((fact) => fact[side].length > 1 || fact[side][0] !== fact.a[0]);
  if (changed.length === 0) return rows;
  const spent = new Set(changed.flatMap((fact) => fact[side]));
  const join = (cells) => cells.length === 1 ? cells[0] : cells.filter(Boolean).join(" ");
  return rows.map(
    (row) => Object.fromEntries([
      ...Object.entries(row).filter(([heading]) => !spent.has(heading)),
      ...changed.map((fact) => [fact.a[0], join(fact[side].map((heading) => row[heading]))])
    ])
  );
}

// web/files/assemble.ts
import { CksError as CksError32 } from "./browser.js";

// web/files/companions.ts
var FOLDER_ENDINGS = "_files .files .fld -Dateien _fichiers _bestanden _file _archivos _arquivos _ficheiros -filer _filer _tiedostot _pliki _soubory _elemei _dosyalar _datoteke _fitxers _failid _fails _bylos _fajlovi _fitxategiak";
var PAGE_FOLDER = new RegExp(`(?:${FOLDER_ENDINGS.replaceAll(".", "\\.").replaceAll(" ", "|")})/`, "g");
var INDEX_NAME = /(^|\/)_?(index|metadata|manifest)\.\w+$/i;
var baseOf = (path) => path.slice(Math.max(path.lastIndexOf("/"), path.lastIndexOf("\\")) + 1);
var stemOf = (path) => path.replace(/\.[^./]*$/, "");
var comparable = (name) => baseOf(name.trim()).normalize().toLowerCase();
function withoutPageFolders(sources) {
  const pages = new Set(sources.filter(({ name }) => formatOf(name) === "html").map(({ name }) => stemOf(name)));
  const folders = /* @__PURE__ */ new Set();
  const kept = sources.filter(({ name }) => {
    const ending = Array.from(name.matchAll(PAGE_FOLDER)).find(({ index }) => pages.has(name.slice(0, index)));
    if (ending) folders.add(name.slice(0, ending.index + ending[0].length - 1));
    return !ending;
  });
  const message = "It holds the parts of a saved page. To use its pictures, say that the set holds images.";
  return { sources: kept, skipped: Array.from(folders, (name) => ({ name, code: "companion", message })) };
}
function findIndexes(read) {
  const documents = read.filter(({ kind, table }) => kind === "documents" && !table);
  if (documents.length === read.length) return [];
  const files = new Set(documents.map(({ name }) => comparable(name)));
  const stems = new Set(Array.from(files, stemOf));
  return read.filter(({ name, items, table }) => {
    if (!table) return false;
    const isAsLong = documents.length > 1 && items.length <= 2 * documents.length && documents.length <= 2 * items.length;
    const namesFile = (cell) => files.has(comparable(cell)) || isAsLong && stems.has(comparable(cell));
    const naming = table.preview.filter((row) => row.some(namesFile));
    return isAsLong && INDEX_NAME.test(name) || 2 * naming.length > table.preview.length;
  });
}

// web/files/read-file.ts
import { CksError as CksError31 } from "./browser.js";

// web/sets/backdrop.ts
var PALEST_VISIBLE = 235;
var MOST_VISIBLE_SHARE = 0.05;
function backWhiteShapes({ data }) {
  if (!isWhiteShape(data)) return;
  for (let at = 0; at < data.length; at += 4) {
    for (let channel = at; channel < at + 3; channel++)
      data[channel] = Math.round(data[channel] * data[at + 3] / 255);
    data[at + 3] = 255;
  }
}
function isWhiteShape(data) {
  const whole = 255 * data.length / 4;
  let drawn = 0;
  let visible = 0;
  for (let at = 0; at < data.length && visible <= MOST_VISIBLE_SHARE * whole; at += 4) {
    drawn += data[at + 3];
    if (Math.min(data[at], data[at + 1], data[at + 2]) < PALEST_VISIBLE) visible += data[at + 3];
  }
  return drawn > 0 && drawn < whole && visible <= MOST_VISIBLE_SHARE * drawn;
}

// web/files/documents/docx.ts
var WRAPPERS = /<\/?w:(?:fldSimple|ruby|rubyBase|dir|bdo)(?:\s+[\w:]+\s*=\s*(?:"[^"]*"|'[^']*'))*\s*\/?>/g;
var BREAKS = /<w:(?:br\s[^>]*|cr\s*|ptab\s[^>]*)\/>/g;
var VANISH = /<w:vanish(?![^>]*"(?:0|false|off)")[\s/>]/;
async function docxToHtml(bytes) {
  const shown = await asShown(bytes);
  const { default: mammoth } = await library("mammoth", import("mammoth"));
  const input = { buffer: shown, arrayBuffer: shown.buffer };
  const convertImage = mammoth.images.imgElement(async () => ({ src: "" }));
  return (await mammoth.convertToHtml(input, { convertImage })).value;
}
async function asShown(docx) {
  const parts = (await listArchive(new Blob([docx]))).filter(({ name }) => /\.(xml|rels)$/i.test(name));
  const styles = new TextDecoder().decode(await parts.find(({ name }) => name === "word/styles.xml")?.bytes());
  const changed = /* @__PURE__ */ new Map();
  for (const { name, bytes } of parts.filter(({ name: name2 }) => /(document|notes)\d*\.xml$/i.test(name2))) {
    const xml = new TextDecoder().decode(await bytes());
    const plain2 = withoutHidden(xml, styles).replace(WRAPPERS, "").replace(BREAKS, "<w:br/>");
    if (plain2 !== xml) changed.set(name, new TextEncoder().encode(plain2));
  }
  if (changed.size === 0) return docx;
  const zip = await loadZip();
  const writer = new zip.ZipWriter(new zip.Uint8ArrayWriter(), { level: 0, useWebWorkers: false });
  for (const { name, bytes } of parts) {
    await writer.add(name, new zip.Uint8ArrayReader(changed.get(name) ?? await bytes()));
  }
  return new Uint8Array(await writer.close());
}
function withoutHidden(xml, styles) {
  const hiding = styles.split("<w:style ").filter((style) => VANISH.test(style));
  const hidden2 = new Set(hiding.map((style) => /w:styleId="([^"]*)"/.exec(style)?.[1]));
  let [inParagraph, inRun] = [false, false];
  return xml.replace(/<w:(p|r|pStyle|rStyle|vanish)\b[^>]*>|<w:t\b[^>]*>[^<]*<\/w:t>/g, (element, tag) => {
    const hasHiddenStyle = tag?.endsWith("Style") && hidden2.has(/w:val="([^"]*)"/.exec(element)?.[1]);
    if (tag === "p" || tag === "pStyle") inParagraph = hasHiddenStyle;
    else if (tag === "vanish") inRun = VANISH.test(element);
    else if (tag) inRun = inParagraph || hasHiddenStyle;
    return inRun && !tag ? "" : element;
  });
}

// web/files/documents/html.ts
var tags = (names) => new Set(names.split(" "));
var UNSEEN = tags("title script style template noscript iframe desc metadata datalist rt rp");
var CELLS = tags("td th option button textarea text");
var BLOCKS = tags(
  "address article aside blockquote caption center dd details dialog div dl dt fieldset figcaption figure footer form h1 h2 h3 h4 h5 h6 header hgroup hr legend li main menu nav ol p pre section summary table tr ul"
);
var HIDING_STYLE = /(^|;)\s*(display\s*:\s*none|visibility\s*:\s*hidden)/i;
var DISPLAY = /^(?:.*;)?\s*display\s*:\s*([a-z-]+)/is;
var BLOCK_DISPLAYS = tags("block flow-root list-item flex grid table table-row table-caption");
var BOXING_DISPLAYS = tags("flex grid inline-flex inline-grid");
var CHUNK_LENGTH3 = 1e5;
function open(tag, style, parent) {
  const display = DISPLAY.exec(style)?.[1].toLowerCase() ?? "";
  const isBlock = BLOCKS.has(tag) || BLOCK_DISPLAYS.has(display);
  const isCell = CELLS.has(tag) || display === "table-cell" || parent?.boxesChildren;
  return { boundary: isBlock ? "\n\n" : isCell ? " " : "", boxesChildren: BOXING_DISPLAYS.has(display) };
}
async function visibleText(html, pace) {
  const { Parser } = await library("htmlparser2", import("htmlparser2"));
  const parts = [];
  const elements = [];
  let unseenDepth = 0;
  const parser = new Parser(
    {
      onopentag(tag, attributes) {
        const isHidden = "hidden" in attributes && attributes.hidden.toLowerCase() !== "until-found";
        const hides = UNSEEN.has(tag) || isHidden || HIDING_STYLE.test(attributes.style ?? "");
        if (hides || unseenDepth > 0) unseenDepth++;
        else {
          const element = open(tag, attributes.style ?? "", elements.at(-1));
          elements.push(element);
          parts.push(tag === "br" ? "\n" : element.boundary);
        }
      },
      ontext(text) {
        if (unseenDepth === 0) parts.push(text.replace(/\s+/g, " "));
      },
      onclosetag() {
        if (unseenDepth > 0) unseenDepth--;
        else parts.push(elements.pop()?.boundary ?? "");
      }
    },
    { recognizeSelfClosing: true }
  );
  for (let start = 0; start < html.length; start += CHUNK_LENGTH3) {
    parser.write(html.slice(start, start + CHUNK_LENGTH3));
    await pace();
  }
  parser.end();
  return parts.join("").replace(/ +/g, " ").replace(/ ?\n ?/g, "\n").replace(/\n{3,}/g, "\n\n").trim();
}

// web/files/documents/pdf.ts
import { CksError as CksError18 } from "./browser.js";

// web/files/documents/pdf-lines.ts
var RIGHT_TO_LEFT = /(?:(?=\p{L})[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc])/u;
var hasRightToLeft = (text) => RIGHT_TO_LEFT.test(text);
var NARROWEST_SPACE = 0.12;
var WIDEST_SPACE = 2;
var MIRRORED = "()[]{}<>\xAB\xBB";
function inReadingOrder(line) {
  const asDrawn = line.map(({ str }) => str).join("");
  if (line.length === 1 || !hasRightToLeft(asDrawn)) return asDrawn;
  const letters = asDrawn.match(/\p{L}/gu) ?? [];
  const reorder = 2 * letters.filter(hasRightToLeft).length >= letters.length ? fromTheRight : fromTheLeft;
  const runs = findRuns(line);
  return runs.map((run, at) => (at > 0 && isSpaced(runs[at - 1], run) ? " " : "") + reorder(run.texts)).join("");
}
function spanOf3({ transform: [a, b, c, d, x, y], width }) {
  const left = (a * x + b * y) / Math.hypot(a, b);
  return { left, right: left + width, em: Math.hypot(c, d) };
}
var isSpaced = (first, second) => Math.max(second.left - first.right, first.left - second.right) > NARROWEST_SPACE * second.em;
function findRuns(line) {
  const runs = [];
  for (const piece of line.filter(({ str }) => /[^\s\0]/.test(str))) {
    const span = spanOf3(piece);
    const run = runs.at(-1);
    const stepsBack = run && piece.width > 0 && (span.left + span.right) / 2 < run.left;
    if (!run || stepsBack || span.left - run.right > WIDEST_SPACE * span.em) {
      runs.push({ ...span, texts: [piece.str] });
      continue;
    }
    if (isSpaced(run, span)) run.texts.push(" ");
    run.texts.push(piece.str);
    run.right = Math.max(run.right, span.right);
  }
  return runs;
}
function classOf(text) {
  if (hasRightToLeft(text)) return "R";
  if (/\p{L}/u.test(text)) return "L";
  return /\p{N}/u.test(text) ? "D" : text === " " ? "S" : "N";
}
function stretches(texts, pattern) {
  const classes = texts.map(classOf).join("");
  return Array.from(classes.matchAll(pattern), (match2) => texts.slice(match2.index, match2.index + match2[0].length));
}
var mirror = (text) => Array.from(text, (sign) => MIRRORED[MIRRORED.indexOf(sign) ^ 1] ?? sign).reverse().join("");
function fromTheRight(texts) {
  return stretches(texts, /L(?:[LDSN]*[LD])?|D(?:N?[DL])*|./g).map((stretch) => classOf(stretch[0]) === "N" ? mirror(stretch[0]) : stretch.join("")).reverse().join("");
}
function fromTheLeft(texts) {
  return stretches(texts, /R(?:[RDSN]*R)?|./g).map((stretch) => stretch.length > 1 ? fromTheRight(stretch) : stretch[0]).join("");
}

// web/files/documents/pdf-ligatures.ts
var WORDS2 = new RegExp(`${RIGHT_TO_LEFT.source}+`, "gu");
var MOST_PASSED_LETTERS = 500;
var reversed = (text) => [...text].reverse().join("");
function mendLigatures(pieces, glyphs) {
  const letters = glyphs.map(
    (glyph) => typeof glyph === "number" ? "" : glyph.unicode.match(WORDS2)?.join("") ?? ""
  );
  const drawn = letters.join("");
  const mended = letters.map(reversed).join("");
  if (drawn === mended) return pieces;
  let next = 0;
  function mend(word) {
    const passed = drawn.slice(next, next + MOST_PASSED_LETTERS + word.length).indexOf(reversed(word));
    if (passed < 0) return word;
    next += passed + word.length;
    return reversed(mended.slice(next - word.length, next));
  }
  return pieces.map((piece) => {
    const words = piece.str.match(WORDS2) ?? [];
    const right = piece.dir === "rtl" ? words.reverse().map(mend) : words.map(mend).reverse();
    return { ...piece, str: piece.str.replace(WORDS2, () => right.pop() ?? "") };
  });
}

// web/files/documents/pdf.ts
var PACKAGE = "convex-kernelized-sorting";
var PRESENTATION_FORMS = /[\ufb1d-\ufdff\ufe70-\ufefc]+/g;
async function pdfText(bytes, pace) {
  const engine = await library(PACKAGE, import("./pdf-engine.js"));
  let mapFailure;
  class BinaryDataFactory {
    async fetch({ kind, filename }) {
      if (kind !== "cMapUrl") throw new Error("Only character maps are supplied.");
      return characterMap(filename).catch((error) => {
        mapFailure = error;
        throw error;
      });
    }
  }
  const options = { BinaryDataFactory, useWorkerFetch: false, disableFontFace: true, maxImageSize: 0, verbosity: 0 };
  const loading = engine.getDocument({ data: new Uint8Array(bytes), ...options });
  const pages = [];
  try {
    const pdf = await loading.promise.catch((error) => {
      if (error?.name !== "PasswordException") throw error;
      throw new CksError18("encrypted", "It is protected by a password. Save a copy without one.");
    });
    for (let number = 1; number <= pdf.numPages; number++) {
      pages.push(await pageText(await pdf.getPage(number), engine));
      await pace();
    }
  } finally {
    await loading.destroy();
  }
  if (mapFailure) throw mapFailure;
  if (pages.every(isBlank)) {
    throw new CksError18("no-text", "It has no text, and may be a scan. Run text recognition (OCR) on it first.");
  }
  const text = engine.normalizeUnicode(pages.join("\n\n").trim());
  return foldRadicals(text.replace(PRESENTATION_FORMS, (forms) => forms.normalize("NFKC")));
}
async function characterMap(filename) {
  const map = (await library(PACKAGE, import("./pdf-character-maps.js"))).characterMaps.get(filename);
  if (map) return Uint8Array.from(atob(map), (byte) => byte.charCodeAt(0));
  throw new CksError18("unsupported", "Its fonts do not say which characters they draw. Save it as .txt or .docx.");
}
async function pageText(page, { OPS }) {
  const { items } = await page.getTextContent({ disableNormalization: true });
  let pieces = items.filter((item) => "str" in item);
  if (pieces.some(({ str }) => hasRightToLeft(str))) {
    const { fnArray, argsArray } = await page.getOperatorList();
    const glyphs = argsArray.flatMap((args, step) => fnArray[step] === OPS.showText ? args[0] : []);
    pieces = mendLigatures(pieces, glyphs);
    page.cleanup();
  }
  const lines = [[]];
  for (const piece of pieces) {
    lines[lines.length - 1].push(piece);
    if (piece.hasEOL) lines.push([]);
  }
  return [...lines.map(inReadingOrder), ...await filledValues(page)].join("\n");
}
async function filledValues(page) {
  return (await page.getAnnotations()).flatMap((field) => {
    if (field.subtype === "FreeText") return field.contentsObj?.str || [];
    if (field.hidden || field.password || !["Tx", "Ch"].includes(field.fieldType)) return [];
    const options = field.options ?? [];
    const shown = (value) => options.find(({ exportValue }) => exportValue === value)?.displayValue ?? value;
    return [field.fieldValue].flat().filter(Boolean).map(shown);
  });
}

// web/files/documents/split.ts
import { CksError as CksError19 } from "./browser.js";
function splitText(text, split) {
  if (isBlank(text)) throw new CksError19("empty", "It holds no text.");
  if (!split) return { items: [{ value: text }], skipped: [] };
  const parts = split === "line" ? text.split("\n") : text.trim().split(/\n\s*\n/);
  const items = parts.map((part, index) => ({ label: `${split} ${index + 1}`, value: part.trim() }));
  return { items: items.filter(({ value }) => value !== ""), skipped: [] };
}

// web/files/images/svg.ts
async function withStatedSize(svg) {
  const text = new TextDecoder().decode(svg);
  if (!text.includes("viewBox")) return svg;
  const { Parser } = await library("htmlparser2", import("htmlparser2"));
  let sized = svg;
  const parser = new Parser(
    {
      onopentag(_, { width, height, viewBox }) {
        parser.pause();
        const size = [width, height].every(isRelative) && fittedSize(viewBox);
        if (!size) return;
        const tag = text.slice(parser.startIndex, parser.endIndex).replace(SIZE_ATTRIBUTES, "");
        const root = tag.replace(/<[\w:]+/, `$& ${size}`);
        sized = new TextEncoder().encode(text.slice(0, parser.startIndex) + root + text.slice(parser.endIndex));
      }
    },
    { xmlMode: true }
  );
  parser.write(text);
  return sized;
}
var SIZE_ATTRIBUTES = /\s(?:width|height)\s*=\s*(?:"[^"]*"|'[^']*')/g;
var isRelative = (length = "auto") => /%|auto|em/.test(length);
function fittedSize(viewBox = "") {
  const [, , width, height] = viewBox.trim().split(/[\s,]+/).map(Number);
  if (!(width > 0 && height > 0)) return void 0;
  const fitted = (side) => Math.max(1, Math.round(side * FILE_LIMITS.longestSide / Math.max(width, height)));
  return `width="${fitted(width)}" height="${fitted(height)}"`;
}

// web/files/tables/jsonl.ts
import { CksError as CksError20 } from "./browser.js";
var TOKEN = /"[\s\S]*?(?:(?<!\\)(?:\\\\)*"|$)|\[(?![\d\s,.e+-]*?(?<![\d.])\d{16})[\d\s,.e+-]*\]|,(?=\s*[}\]])|(-?\d[\d.e+-]*|NaN|-?Infinity)/gi;
var CLEAR_LEAD = 0.2;
var OTHER_LIST = "Only one list of objects is read. To read this one, save it by itself.";
async function parseJson(text, pace) {
  const { list, others = [] } = findList(text) ?? {};
  const rows = [];
  const skipped = others.map((key) => ({ name: `list ${quote(key)}`, code: "other-sheet", message: OTHER_LIST }));
  const indices = /* @__PURE__ */ new Map();
  function add(cells, path, value) {
    if (value === null || value === "") return;
    if (typeof value === "object" && !isVector(value)) {
      for (const [key, field] of Object.entries(value)) {
        add(cells, Array.isArray(value) ? path : `${path}.${key}`, field);
      }
      return;
    }
    const index = indices.get(path) ?? indices.size;
    indices.set(path, index);
    while (cells.length <= index) cells.push("");
    cells[index] += (cells[index] && ", ") + (isVector(value) ? `[${value.map(String)}]` : value);
  }
  for (const [index, each] of (list ?? text.split("\n")).entries()) {
    await pace();
    if (!list && isBlank(each)) continue;
    const value = list ? each : /^\s*["[{]/.test(each) && parseAsWritten(each);
    const fields2 = typeof value === "string" ? { text: value } : isVector(value) ? { vector: value } : value;
    const row = new Row([], index + 1, list ? "entry" : "line");
    if (!fields2 || typeof fields2 !== "object" || Array.isArray(fields2) || fields2 instanceof Error) {
      const fault2 = fields2 instanceof Error ? "valid JSON, as when a comma or a bracket is out of place" : "a JSON object";
      skipped.push(row.skip(`It is not ${fault2}. Write each whole object on one line.`));
      continue;
    }
    for (const [key, field] of Object.entries(fields2)) add(row.cells, key, field);
    rows.push(row);
    checkTableSize(rows.length, rows.length * indices.size);
  }
  if (rows.length > 0) return { hasHeader: true, rows, columns: describeColumns(rows, [...indices.keys()]), skipped };
  const [fault] = skipped;
  throw new CksError20(fault?.code ?? "empty", fault ? `See ${fault.name}: ${fault.message}` : "It holds no rows.");
}
function findList(text) {
  if (!/^\s*[[{]/.test(text) || /^\s*(\{.*\}|\[.*\]),? *\n\s*[[{]/.test(text)) return void 0;
  const whole = parseAsWritten(text);
  if (whole instanceof Error && /^\s*[[{] *\n/.test(text)) {
    throw new CksError20("invalid-table", "It is not valid JSON, as when it is cut short, or a comma is missing.");
  }
  if (Array.isArray(whole)) return isVector(whole) ? void 0 : { list: whole };
  const entries = Object.entries(whole);
  if (entries.length > 1 && entries.every(([, row]) => isRecord(row))) {
    if (areColumns(entries)) {
      const remedy = "Save it as a list of rows, in pandas with orient='records'.";
      throw new CksError20("ambiguous", `Its objects seem to be columns. ${remedy}`);
    }
    return { list: entries.map(([id, row]) => ({ id, ...row })) };
  }
  const lists = entries.filter(([, field]) => Array.isArray(field) && field.some(isRecord));
  const [main, rival] = lists.filter(([, list]) => isRecord(list[1]));
  return main && !rival ? { list: main[1], others: lists.filter((each) => each !== main).map(([key]) => key) } : void 0;
}
function areColumns(entries) {
  const keys = Object.keys(entries[0][1]);
  if (keys.length === 0 || entries.every(([id]) => /^\d+$/.test(id))) return false;
  if (keys.every((key) => /^-?\d+(\.0)?$/.test(key))) return true;
  const objects = entries.slice(0, SAMPLE_ROWS).map(([, fields2]) => fields2);
  if (keys.length < 2 || objects.some((fields2) => String(Object.keys(fields2)) !== String(keys))) return false;
  const forms = objects.map((fields2) => Object.values(fields2).slice(0, SAMPLE_ROWS).map(formOf));
  const lead = shareAlike(forms) - shareAlike(forms[0].map((_, at) => forms.map((line) => line[at])));
  return Math.abs(lead) > CLEAR_LEAD ? lead > 0 : keys.length > entries.length;
}
function formOf(cell) {
  if (cell === null || cell === "") return void 0;
  return isNumeral(String(cell)) ? "0" : String(cell).replace(/\p{L}+/gu, "a").replace(/\d+/g, "0");
}
function shareAlike(lines) {
  const filled2 = lines.map((line) => line.filter(Boolean));
  const alike = filled2.flatMap((line) => line.slice(1).map((form, before) => form === line[before]));
  return alike.filter(Boolean).length / Math.max(alike.length, 1);
}
function parseAsWritten(json) {
  const asText2 = (token, number) => {
    if (number) return number === "NaN" ? "null" : `"${number}"`;
    return token === "," ? "" : token;
  };
  try {
    return JSON.parse(json.trim().replace(/,$/, "").replace(TOKEN, asText2));
  } catch (error) {
    return error;
  }
}
function isVector(value) {
  if (!Array.isArray(value) || value.length < 2) return false;
  if (value.every((each) => typeof each === "number")) return true;
  const isNumber = (each) => typeof each === "object" ? each === null : !Number.isNaN(Number(each));
  return value.every(isNumber) && value.some((each) => !Number.isInteger(Number(each)));
}

// web/files/arrays/matrix-market.ts
import { CksError as CksError22 } from "./browser.js";

// web/files/arrays/lines.ts
function* splitLines(text) {
  for (let start = 0, number = 1; start < text.length; number++) {
    const found = text.indexOf("\n", start);
    const end = found < 0 ? text.length : found;
    const words = text.slice(start, end).match(/[^ \t]+/g);
    if (words) yield { number, words };
    start = end + 1;
  }
}

// web/files/arrays/matrix-rows.ts
import { CksError as CksError21 } from "./browser.js";
function emptyArray(rows, cols) {
  if (rows * cols === 0) throw new CksError21("empty", "It holds no numbers.");
  checkLimit("It", rows * cols, "numbers, counting zeros", LIMITS.entries, "Use fewer rows or columns.");
  checkLimit("It", rows, "rows", LIMITS.sparseItems, "Split it into smaller sets.");
  return { rows, cols, data: new Float64Array(rows * cols) };
}
function checkSquare(rows, cols) {
  if (rows === cols) return;
  const shape = `${rows} rows and ${cols} columns of numbers`;
  throw new CksError21("invalid-table", `It has ${shape}, but a matrix must be square. Read features as vectors.`);
}
async function rowsOf({ rows, cols, data, names }, { as, pace }) {
  if (isMatrix(as)) checkSquare(rows, cols);
  const contents = { items: [], skipped: [] };
  for (let row = 0; row < rows; row++) {
    await pace();
    const value = data.subarray(row * cols, (row + 1) * cols);
    const label = names?.[row] ?? `item ${row + 1}`;
    let column = 0;
    while (column < cols && Number.isFinite(value[column])) column++;
    if (column === cols) {
      contents.items.push({ label, value });
      continue;
    }
    const fault = `has no finite number in column ${column + 1}.`;
    if (isMatrix(as)) throw new CksError21("invalid-table", `Its row ${row + 1} ${fault}`);
    contents.skipped.push({ name: label, code: "invalid-row", message: `It ${fault}` });
  }
  return contents;
}

// web/files/arrays/matrix-market.ts
var BANNER = /^%%MatrixMarket +matrix +(array|coordinate) +(real|double|integer|unsigned-integer|pattern) +(general|symmetric|skew-symmetric)/i;
var MIRRORS = { general: 0, symmetric: 1, "skew-symmetric": -1 };
var LINES_PER_STEP = 1024;
var isMatrixMarket = (text) => /^%%MatrixMarket/i.test(text);
async function parseMatrixMarket(text, pace) {
  const [, layout, field, symmetry] = BANNER.exec(text)?.map((word) => word.toLowerCase()) ?? [];
  if (!layout) throw new CksError22("unsupported", "Its first line does not announce a matrix of real numbers.");
  const [isDense, mirror2] = [layout === "array", MIRRORS[symmetry]];
  const lines = withoutComments(text);
  const size = lines.next().value?.words.map(Number) ?? [];
  if (size.length !== (isDense ? 2 : 3) || !size.every((count2) => Number.isInteger(count2) && count2 >= 0)) {
    throw new CksError22("invalid-table", "The line after its comments does not give the size of the matrix.");
  }
  const [rows, cols] = size;
  if (mirror2) checkSquare(rows, cols);
  const array = emptyArray(rows, cols);
  const expected = size[2] ?? (mirror2 ? rows * (rows + mirror2) / 2 : rows * cols);
  const firstRow = (column2) => mirror2 ? column2 + Number(mirror2 < 0) : 0;
  let [row, column, count] = [firstRow(0) - 1, 0, 0];
  for (const { number, words } of lines) {
    if (count++ % LINES_PER_STEP === 0) await pace();
    if (!isDense) [row, column] = [Number(words[0]) - 1, Number(words[1]) - 1];
    else if (++row === rows) row = firstRow(++column);
    const isInside = Number.isInteger(row) && Number.isInteger(column) && row >= 0 && column >= 0 && row < rows && column < cols;
    if (!isInside || words.length !== (isDense ? 1 : field === "pattern" ? 2 : 3)) {
      throw new CksError22("invalid-table", `Its line ${number} is not an entry of a matrix of ${rows} \xD7 ${cols}.`);
    }
    const value = field === "pattern" ? 1 : Number(words.at(-1));
    array.data[row * cols + column] += value;
    if (mirror2 && row !== column) array.data[column * cols + row] += mirror2 * value;
  }
  if (count === expected) return array;
  throw new CksError22("invalid-table", `It has ${count} entries, but announces ${expected}. It may be cut short.`);
}
function* withoutComments(text) {
  for (const line of splitLines(text)) if (!line.words[0].startsWith("%")) yield line;
}

// web/files/arrays/npy.ts
import { CksError as CksError23 } from "./browser.js";
var LONGEST_HEADER = 1e4;
var NUMBER_TYPE = /'descr'\s*:\s*'([<>|])(b1|[iu][1248]|f[248])'/;
async function parseNpy(bytes, pace) {
  const { parse } = await library("npyjs", import("npyjs"));
  const { data, shape, fortranOrder } = parse(littleEndian(bytes));
  const [rows = 0, ...axes] = shape;
  const cols = axes.reduce((product, length) => product * length, 1);
  const values = data;
  if (!(values.length >= rows * cols)) {
    throw new CksError23("unreadable", `It is cut short: it has ${values.length} of its ${rows * cols} numbers.`);
  }
  const array = emptyArray(rows, cols);
  const offsets = Int32Array.from(
    { length: cols },
    (_, column) => fortranOrder ? rows * reversed2(column, axes) : column
  );
  for (let row = 0; row < rows; row++) {
    await pace();
    const start = fortranOrder ? row : row * cols;
    for (let column = 0; column < cols; column++)
      array.data[row * cols + column] = Number(values[start + offsets[column]]);
  }
  return array;
}
function reversed2(index, axes) {
  let [rest, place] = [index, 0];
  for (const length of axes.toReversed()) {
    place = place * length + rest % length;
    rest = Math.floor(rest / length);
  }
  return place;
}
function littleEndian(given) {
  const head = String.fromCharCode(...given.subarray(0, LONGEST_HEADER));
  if (!head.startsWith("\x93NUMPY"))
    throw new CksError23("unreadable", "It is not a NumPy array. Save it with numpy.save.");
  const type = NUMBER_TYPE.exec(head);
  if (!type) {
    throw new CksError23("unsupported", "It holds objects, text or complex numbers. Save it as an array of floats.");
  }
  if (type[1] !== ">" && given.byteLength === given.buffer.byteLength) return given.buffer;
  const bytes = given.slice();
  if (type[1] !== ">") return bytes.buffer;
  bytes[head.indexOf(">", type.index)] = "<".charCodeAt(0);
  const size = Number(type[2][1]);
  for (let at = head.indexOf("\n", type.index) + 1; at < bytes.length; at += size)
    bytes.subarray(at, at + size).reverse();
  return bytes.buffer;
}

// web/files/arrays/word-vectors.ts
import { CksError as CksError24 } from "./browser.js";
function statedWidth(text) {
  const stated = /^\d+ (\d+) *\n(.*)/.exec(text);
  const width = Number(stated?.[1]);
  const [first] = splitLines(stated?.[2] ?? "");
  return width > 1 && first?.words.length === width + 1 ? width : void 0;
}
async function parseWordVectors(text, pace) {
  const stated = statedWidth(text);
  const body = stated ? text.slice(text.indexOf("\n")) : text;
  const [first] = splitLines(body);
  const cols = stated ?? (first?.words.length ?? 1) - 1;
  const array = emptyArray(body.match(/^[ \t]*[^ \t\n]/gm)?.length ?? 0, cols);
  const names = [];
  for (const { number, words } of splitLines(body)) {
    await pace();
    const start = words.length - cols;
    if (start < 1 || start > 1 && /^-?\d*\.\d/.test(words[start - 1])) {
      const fault = `Its line ${number} has ${words.length - 1} numbers after its word, where ${cols} belong.`;
      throw new CksError24("invalid-table", `${fault} Correct it, or delete that line.`);
    }
    for (let column = 0; column < cols; column++)
      array.data[names.length * cols + column] = Number(words[start + column]);
    names.push(words.slice(0, start).join(" "));
  }
  return { ...array, rows: names.length, names };
}

// web/files/tables/edges.ts
import { CksError as CksError25 } from "./browser.js";
var LEAST_TWO_WAY_SHARE = 0.1;
async function readEdges(table, { directed, pace }) {
  const { rows, delimiter } = table;
  const used = findEnds(table);
  const [from, to] = used;
  const weight = used[2] && rows.some((row) => cellOf(row, used[2]) !== "") ? used[2] : void 0;
  const mark = await findDecimalMark(rows, weight ? [weight.index] : [], delimiter, pace);
  function badCell(row, column, expected) {
    const found = cellOf(row, column) ? quote(cellOf(row, column)) : "nothing";
    const fault = `Its ${row.place} has ${found} in ${columnName(column)}, where ${expected} belongs.`;
    return new CksError25("invalid-table", `${fault} Correct it, or delete that edge.`);
  }
  const nodes = /* @__PURE__ */ new Map();
  function nodeIn(row, column) {
    const name = cellOf(row, column).normalize();
    if (!name) throw badCell(row, column, "a node's name");
    const node = nodes.get(name) ?? nodes.size;
    nodes.set(name, node);
    return node;
  }
  function weightIn(row, column) {
    const value = parseNumber(cellOf(row, column), mark);
    if (value >= 0 && value < Infinity) return value;
    throw badCell(row, column, "a weight of 0 or more");
  }
  const edges = [];
  for (const row of rows) {
    await pace();
    const ends = [nodeIn(row, from), nodeIn(row, to)];
    edges.push(weight ? [...ends, weightIn(row, weight)] : [...ends]);
  }
  const labels = [...nodes.keys()];
  const graph = { nodes: nodes.size, edges, directed: directed ?? seemsDirected(edges, nodes.size) };
  const message = 'An edge has only a source, a target and a weight. If this is the weight, head it "weight".';
  return {
    items: labels.map((label) => ({ label, value: null })),
    table: summarise({ ...table, names: void 0, used: weight ? used : [from, to] }),
    // Any two graphs whose nodes are merely numbered would agree on every name.
    graph: isNumbering(labels) ? graph : { ...graph, labels },
    skipped: table.used.filter((column) => !used.includes(column) && column.holds !== "nothing").map((column) => ({ name: columnName(column), code: "invalid-column", message }))
  };
}
function findEnds({ used, isChosen }) {
  const headed = findEdgeColumns(used.map(({ heading }) => heading));
  if (headed && !isChosen) return [...headed.ends, headed.weight ?? []].flat().map((at) => used[at]);
  if (used.length === 2 || used.length === 3 && (isChosen || used[2].holds === "numbers")) return used;
  if (isChosen) throw new CksError25("invalid-option", 'For a graph, "columns" names the source, target and any weight.');
  const remedy = 'Head two columns "source" and "target", and any weights "weight".';
  throw new CksError25("invalid-table", `It is not clear which columns hold the ends of each edge. ${remedy}`);
}
function seemsDirected(edges, nodes) {
  const weights = /* @__PURE__ */ new Map();
  for (const [from, to, weight = 1] of edges) {
    if (from !== to) weights.set(from * nodes + to, (weights.get(from * nodes + to) ?? 0) + weight);
  }
  let twoWay = 0;
  let mirrored = 0;
  for (const [key, weight] of weights) {
    const back = weights.get(key % nodes * nodes + Math.floor(key / nodes));
    if (back !== void 0) twoWay++;
    if (back === weight) mirrored++;
  }
  return mirrored < weights.size && twoWay >= LEAST_TWO_WAY_SHARE * weights.size;
}

// web/files/tables/gettext.ts
import { CksError as CksError26 } from "./browser.js";
var HEADER_BYTES = 8192;
var DECLARED_CHARSET = /"Content-Type:.*charset=(?!CHARSET)([\w-]+)/;
var CHARSETS = {
  CP932: "shift_jis",
  CP936: "gbk",
  CP949: "euc-kr",
  CP950: "big5",
  CP874: "tis-620"
};
var ESCAPES2 = /((?:\\[0-3]?[0-7]{1,2}|\\x[\da-f]{1,2})+)|\\./gi;
async function parseCatalogue(bytes, reading2) {
  const declared = DECLARED_CHARSET.exec(new TextDecoder().decode(bytes.subarray(0, HEADER_BYTES)))?.[1] ?? "utf-8";
  const encoding = reading2.encoding ?? CHARSETS[declared.toUpperCase()] ?? declared;
  const text = await decodeEscapes(await decodeText(bytes, encoding), encoding);
  const { parsePo } = await library("pofile-ts", import("pofile-ts"));
  const messages = parsePo(`msgid ""
msgstr ""

${text.replace(/^#~.*/gm, "")}`).items.filter(({ msgid }) => msgid);
  if (messages.length === 0) throw new CksError26("empty", "It holds no messages.");
  const rows = messages.map(
    ({ msgid, msgstr }, at) => new Row([msgid, [...new Set(msgstr)].join("\n")], at + 1, "message")
  );
  const isTemplate = rows.every(({ cells }) => isBlank(cells[1]));
  const column = reading2.column ?? (reading2.columns ? void 0 : isTemplate ? "msgid" : "msgstr");
  const table = withChoices(
    { hasHeader: true, rows, columns: describeColumns(rows, ["msgid", "msgstr"]), skipped: [] },
    { ...reading2, column, idColumn: reading2.idColumn ?? "msgid" }
  );
  const isGuess = ({ number }) => messages[number - 1].flags.fuzzy && table.used.some(({ index }) => index === 1);
  const skipped = rows.filter(isGuess).map((row) => row.skip("Its translation is marked as fuzzy."));
  return { ...table, rows: rows.filter((row) => !isGuess(row)), skipped };
}
async function decodeEscapes(text, encoding) {
  const decoder = new (await loadDecoder()).TextDecoder(encoding);
  const byteOf = (code) => /^x/i.test(code) ? Number(`0${code}`) : Number.parseInt(code, 8);
  const decode = (run) => decoder.decode(Uint8Array.from(run.split("\\").slice(1), byteOf));
  const strings = /"((?:[^"\\\n]|\\.)*)"\s*/g;
  return text.replace(/^(msg\S+[ \t]+)?("(?:[^"\\\n]|\\.)*"\s*)+$/gm, (lines, keyword = "") => {
    const joined = lines.slice(keyword.length).replace(strings, "$1");
    const plain2 = joined.replace(ESCAPES2, (other, run) => run ? JSON.stringify(decode(run)).slice(1, -1) : other);
    return `${keyword}"${plain2}"${/\s*$/.exec(lines)}`;
  });
}

// web/files/tables/kind.ts
var MOST_INCOMPLETE = 0.1;
var MOST_EDGE_COLUMNS = 3;
var MOST_DISTINCT = 0.75;
var MOST_TESTED_EDGES = 2e4;
function kindOfTable(table) {
  if (listsEdges(table)) return "graph";
  const filled2 = table.used.filter(({ holds }) => holds !== "nothing");
  const key = filled2.length > 1 && !table.isChosen ? filled2.find((column) => column === table.names) : void 0;
  const others = filled2.filter((column) => column !== key);
  if (others.length === 1 && isText(others[0])) {
    const isDocument = isTextHeading(others[0].heading) || others[0].holds === "prose";
    return !key || countsUp(key) || isDocument && !holdsPhrases(key) ? "documents" : "records";
  }
  const varied = others.filter(({ holds, sample }) => holds !== "labels" || sample.some((cell) => cell !== sample[0]));
  if (varied.length === 1 && varied[0].holds === "lists") return key && isText(key) ? "records" : "numbers";
  if (others.length === 0 || others.some(({ holds }) => holds !== "numbers")) return "records";
  if (others.length === 1) return !table.isChosen && (key || !isAxisHeading(others[0].heading)) ? "records" : "numbers";
  if (areScores(others) && oftenLack(others, table.rows.slice(0, SAMPLE_ROWS))) return "records";
  if (!key || key.holds === "numbers") return "numbers";
  const isWide = others.length > (isText(key) ? LIMITS.columns / 2 : MOST_ATTRIBUTES);
  return (isWide || others.every(({ heading }) => isAxisHeading(heading))) && !holdsPhrases(key) ? "numbers" : "records";
}
var oftenLack = (columns, rows) => rows.filter((row) => columns.some((column) => isMissing(cellOf(row, column)))).length > MOST_INCOMPLETE * rows.length;
var holdsPhrases = ({ sample }) => 2 * sample.filter((cell) => cell.includes(" ")).length > sample.length;
var endsOf = ({ used }) => findEdgeColumns(used.map(({ heading }) => heading))?.ends.map((at) => used[at]);
function listsEdges(table) {
  const ends = endsOf(table);
  if (!ends) return false;
  const others = table.used.filter((column) => !ends.includes(column) && !/^weights?$/i.test(column.heading));
  if (others.length > (/^from$/i.test(ends[0].heading) ? 0 : MOST_EDGE_COLUMNS)) return false;
  if (others.some(({ heading, holds }) => holds === "prose" || isTextHeading(heading))) return false;
  const { cells, nodes, areWhole } = countNodes(ends, table.rows);
  if (ends.every(({ holds }) => holds === "labels")) return table.rows.length < 3 || nodes < cells;
  return areWhole && nodes <= MOST_DISTINCT * cells;
}
function mayListEdges(table) {
  const { used } = table;
  const isNarrow = used.length === 2 || used.length === 3 && used[2].holds === "numbers";
  const ends = endsOf(table) ?? (isNarrow && !/^x\d*$/i.test(used[0].heading) && used.slice(0, 2));
  if (!ends) return false;
  const { cells, nodes, atBothEnds, areWhole } = countNodes(ends, table.rows.slice(0, MOST_TESTED_EDGES));
  return areWhole && nodes <= MOST_DISTINCT * cells && atBothEnds >= nodes / 5;
}
function countNodes(ends, rows) {
  const [from, to] = ends.map((column) => new Set(rows.map((row) => cellOf(row, column))));
  const atBothEnds = [...from].filter((node) => to.has(node)).length;
  const areWhole = !ends.some(({ sample }) => sample.some((cell) => /^-?\d*[.,]\d*[1-9]/.test(cell)));
  return { cells: 2 * rows.length, nodes: from.size + to.size - atBothEnds, atBothEnds, areWhole };
}

// web/files/tables/number-rows.ts
import { CksError as CksError27 } from "./browser.js";
async function readNumberRows(table, { as, pace }) {
  const used = table.isChosen ? table.used : findFeatures(table);
  if (used.length === 0) throw new CksError27("invalid-table", "It has no column of numbers.");
  const readVector = await vectorReader(table, used, pace);
  const read = (row) => {
    const vector = readVector(row);
    if (typeof vector !== "string") return { value: vector };
    if (isMatrix(as)) throw new CksError27("invalid-table", `Its ${row.place} ${vector}`);
    return row.skip(`It ${vector}`);
  };
  const isEmbedding = isMatrix(as) || findEmbedding(used).length > 0 || used[0].holds === "lists";
  const features = new Set(used);
  const others = table.columns.filter((column) => !features.has(column));
  const contents = await readItems({ ...table, used }, read, pace, isEmbedding ? others : table.columns);
  if (isMatrix(as)) nameMatrix(contents, used, table.names !== void 0);
  const isLeftOut = (column) => column !== table.names && (table.used.includes(column) || !table.names && isOwnId(column, table));
  const leftOut = (table.isChosen ? [] : others.filter(isLeftOut)).map((column) => ({
    name: columnName(column),
    code: "invalid-column",
    message: column.holds === "numbers" || column.holds === "lists" ? 'Its numbers are not taken for features. To use them, name it in the option "columns".' : "It does not hold numbers."
  }));
  return { ...contents, skipped: [...leftOut, ...contents.skipped], unusedColumns: unusedColumns({ ...table, used }) };
}
function findFeatures({ used, names, rows }) {
  const lists = used.filter(({ holds }) => holds === "lists");
  if (lists.length > 0) return [lists.reduce((best, each) => lengthOf(each) > lengthOf(best) ? each : best)];
  const isId = (column) => column === names || isKeyHeading(column.heading) && isKey(column, rows);
  return used.filter((column) => column.holds === "numbers" && !isId(column));
}
var lengthOf = ({ holds, sample }) => holds === "lists" ? usualListLength(sample) : 1;
async function vectorReader({ rows, delimiter }, features, pace) {
  const lengths = features.map(lengthOf);
  const width = lengths.reduce((sum, length) => sum + length, 0);
  checkTableSize(rows.length, rows.length * width);
  const plain2 = features.filter(({ holds }) => holds !== "lists").map(({ index }) => index);
  const mark = await findDecimalMark(rows, plain2, delimiter, pace);
  return (row) => {
    const vector = new Float64Array(width);
    for (let at = 0, offset = 0; at < features.length; offset += lengths[at++]) {
      const cell = cellOf(row, features[at]);
      if (features[at].holds === "lists") {
        const list = parseList(cell);
        if (list.length !== lengths[at] || !list.every(Number.isFinite)) return faultOf(cell, features[at]);
        vector.set(list, offset);
      } else {
        vector[offset] = parseNumber(cell, mark);
        if (!Number.isFinite(vector[offset])) return faultOf(cell, features[at]);
      }
    }
    return vector;
  };
}
function faultOf(cell, column) {
  const place = columnName(column);
  if (column.holds === "lists" && cell.includes("...")) {
    return `has a list in ${place} that was saved with "..." for most of its numbers. Save the array as .npy, or use tolist().`;
  }
  const expected = column.holds === "lists" ? `a list of ${lengthOf(column)} numbers` : "a number";
  return `has ${cell ? quote(cell) : "nothing"} in ${place}, where ${expected} belongs.`;
}
function nameMatrix({ items }, columns, hasNames) {
  checkSquare(items.length, items[0]?.value.length ?? 0);
  if (columns.length !== items.length) return;
  if (!hasNames) for (const [at, item] of items.entries()) item.label = columns[at].heading || item.label;
  const labels = new Set(items.map(({ label }) => label));
  const isHeaded = columns.every(({ heading }) => labels.has(heading));
  if (isHeaded && items.some(({ label }, at) => label !== columns[at].heading)) {
    throw new CksError27("invalid-table", "Its rows and columns are in different orders. Put both in the same order.");
  }
}

// web/files/tables/records.ts
import { CksError as CksError28 } from "./browser.js";
async function readRecords(table, { pace, keepEmpty }) {
  const { used, isChosen } = table;
  if (used.length === 0) throw new CksError28("invalid-table", "It has only ids. Add columns that describe each row.");
  const numbers = used.filter((column) => column.holds === "numbers" && column !== table.names);
  const axes = findEmbedding(numbers, used.filter(({ holds }) => holds !== "nothing").length);
  const plain2 = used.filter((column) => column.holds !== "lists" && !axes.includes(column));
  const vectors = [...used.filter(({ holds }) => holds === "lists").map((column) => [column]), axes];
  const embeddings = await Promise.all(
    vectors.filter((columns) => columns.length > 0).map(async (columns) => ({
      columns,
      key: [.../* @__PURE__ */ new Set([columns[0], columns[columns.length - 1]])].map(({ name }) => name).join(" to "),
      read: await vectorReader(table, columns, pace)
    }))
  );
  const keys = [...plain2.map(({ name }) => name), ...embeddings.map(({ key }) => key)];
  const blank = Object.fromEntries(keys.map((key) => [key, ""]));
  const empty = `It holds nothing ${isChosen ? "in the chosen columns" : "but an id"}.`;
  function readRow(row) {
    if (!keepEmpty && used.every((column) => cellOf(row, column) === "")) return row.skip(empty, "empty");
    const value = { ...blank };
    for (const column of plain2) value[column.name] = cellOf(row, column);
    for (const { columns, key, read } of embeddings) {
      if (columns.some((column) => isMissing(cellOf(row, column)))) continue;
      const vector = read(row);
      if (typeof vector === "string") throw new CksError28("invalid-table", `Its ${row.place} ${vector}`);
      value[key] = vector;
    }
    return { value };
  }
  return readItems(table, readRow, pace);
}

// web/files/tables/sheets.ts
import { CksError as CksError29 } from "./browser.js";
var HIDDEN = "It is hidden. To use it, unhide it, or clear the filter.";
async function chooseSheet(sheets, wanted) {
  if (wanted !== void 0) {
    const sheet2 = sheets.find(({ name }) => sameHeading(name, wanted));
    if (sheet2) return readShown(sheet2);
    const remedy = `Set the option "sheet" to one of: ${sheets.map(({ name }) => quote(name)).join(", ")}.`;
    throw new CksError29("invalid-option", `It has no sheet ${quote(wanted)}. ${remedy}`);
  }
  const all = await Promise.all(sheets.map(async (sheet2) => ({ ...sheet2, ...await readShown(sheet2) })));
  const filled2 = all.filter(({ rows }) => rows.length > 0);
  if (filled2.length === 0) throw new CksError29("empty", "Its sheets are empty.");
  const visible = filled2.some(({ isHidden }) => !isHidden) ? filled2.filter(({ isHidden }) => !isHidden) : filled2;
  const isTable = ({ rows }) => rows.filter((row) => row.width > 1).length > 2;
  const sheet = visible.find(isTable) ?? visible.reduce((best, each) => each.rows.length > best.rows.length ? each : best);
  const message = `Only the sheet ${quote(sheet.name)} is read. To read this one, set the option "sheet".`;
  const others = filled2.filter((each) => each !== sheet).map(({ name }) => ({ name: `sheet ${quote(name)}`, code: "other-sheet", message }));
  return { ...sheet, skipped: [...sheet.skipped, ...others] };
}
async function readShown({ name, read }) {
  const { rows, hiddenRows, isHiddenColumn } = await read();
  const skipped = rows.filter(({ number }) => hiddenRows.has(number)).map((row) => row.skip(HIDDEN, "hidden"));
  const width = rows.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  const isHidden = Array.from({ length: width }, (_, index) => isHiddenColumn(index + 1));
  for (const index of isHidden.keys()) {
    const top = isHidden[index] && rows.find(({ cells }) => !isBlank(cells[index] ?? ""));
    if (top) skipped.push({ name: `column ${quote(top.cells[index])}`, code: "hidden", message: HIDDEN });
  }
  const shown = rows.filter(({ number }) => !hiddenRows.has(number)).map((row) => row.withCells(row.cells.filter((_, index) => !isHidden[index])));
  return { name, rows: shown.filter((row) => row.width > 0), skipped };
}

// web/files/tables/text-column.ts
import { CksError as CksError30 } from "./browser.js";
async function readTextColumn(given, { pace, keepEmpty }) {
  const table = given.isChosen ? given : { ...given, used: [findTextColumn(given)] };
  function read(row) {
    const value = table.used.flatMap((column) => cellOf(row, column) || []).join("\n");
    return value || keepEmpty ? { value } : row.skip("It holds no text.", "empty");
  }
  return { ...await readItems(table, read, pace), unusedColumns: unusedColumns(table) };
}
function findTextColumn(table) {
  const wordy = table.used.filter(({ holds }) => holds === "prose" || holds === "labels");
  const claims = [
    table.used.filter(({ heading }) => isTextHeading(heading)),
    wordy.filter(({ holds }) => holds === "prose"),
    wordy.filter(
      (column) => column !== table.names || isText(column) && !isNameHeading(column.heading) && table.hasHeader
    ),
    wordy
  ];
  const candidates = claims.find((found) => found.length > 0);
  if (!candidates) throw new CksError30("no-text", "It has no column of text.");
  if (candidates.length === 1) return candidates[0];
  const remedy = `Set the option "column" to one of: ${listHeadings(table)}.`;
  throw new CksError30("ambiguous", `It is not clear which column holds the text. ${remedy}`);
}

// web/files/tables/read-table-file.ts
var ANY_KIND = ["documents", "numbers", "records", "graph"];
var TABLE_FORMATS = {
  table: ANY_KIND,
  json: ANY_KIND,
  workbook: ANY_KIND,
  gettext: ["documents", "records"],
  npy: ["numbers"],
  array: ["numbers"]
};
var isTableFormat = (format) => format in TABLE_FORMATS;
async function readTableFile(bytes, format, kind, reading2) {
  if (format === "npy") return { kind: "numbers", ...await rowsOf(await parseNpy(bytes, reading2.pace), reading2) };
  if (format === "gettext") return readTable2(await parseCatalogue(bytes, reading2), kind ?? "documents", reading2);
  if (format === "workbook") {
    const sheets = await readSheets(bytes, reading2.pace);
    const { name, rows, skipped } = await chooseSheet(sheets, reading2.sheet);
    const file = await readTable2(withChoices(findTable(rows, void 0, reading2), reading2), kind, reading2);
    const table2 = file.table && { ...file.table, sheet: name, sheets: sheets.map(({ name: name2 }) => name2) };
    return { ...file, table: table2, skipped: [...file.skipped, ...skipped] };
  }
  const text = await decodeText(bytes, reading2.encoding);
  if (format === "json") return readTable2(withChoices(await parseJson(text, reading2.pace), reading2), kind, reading2);
  if (format === "array" || (kind ?? "numbers") === "numbers" && announcesArray(text))
    return readArray(text, reading2);
  const table = await parseTable(text, await chooseDelimiter(text, reading2), reading2);
  return readTable2(withChoices(table, reading2), kind, reading2);
}
var announcesArray = (text) => isMatrixMarket(text) || statedWidth(text);
async function readArray(text, reading2) {
  const parse = isMatrixMarket(text) ? parseMatrixMarket : parseWordVectors;
  return { kind: "numbers", ...await rowsOf(await parse(text, reading2.pace), reading2) };
}
async function readTable2(table, given, reading2) {
  const kind = given ?? kindOfTable(table);
  const file = await readRows2(table, kind, reading2);
  const skipped = file.items.length > 0 ? [...table.skipped, ...file.skipped] : [...file.skipped, ...table.skipped];
  return { ...file, skipped, mayBeGraph: !given && kind !== "graph" && mayListEdges(table) };
}
async function readRows2(table, kind, reading2) {
  if (kind === "documents") return { kind, ...await readTextColumn(table, reading2) };
  if (kind === "numbers") return { kind, ...await readNumberRows(table, reading2) };
  if (kind === "records") return { kind, ...await readRecords(table, reading2) };
  return { kind, ...await readEdges(table, reading2) };
}
async function readTextAsTable(text, reading2) {
  const { as, split, column, columns, isAlone } = reading2;
  if (!isAlone || split || as && !column && !columns) return void 0;
  if (!as && announcesArray(text)) return readArray(text, reading2);
  const delimiter = await chooseDelimiter(text, reading2);
  if (delimiter !== " " && delimiter !== "	") return void 0;
  const table = await parseTable(text, delimiter, reading2).catch(() => reading2.pace());
  if (!table || table.rows.length < 2 || table.skipped.length > table.rows.length) return void 0;
  const isHeaded = table.hasHeader && table.columns.some(({ heading }) => heading === "" || isKnownHeading(heading));
  const numbers = table.columns.filter(({ holds }) => holds === "numbers");
  const isEven = table.rows.every(({ cells }) => cells.length >= table.columns.length);
  if (!isEven || !(isHeaded || numbers.length > 1)) return void 0;
  return readTable2(withChoices(table, reading2), as && "documents", reading2);
}

// web/files/read-file.ts
var SCANS = ["tif", "tiff"];
var kindOf = (as) => as === "vectors" || isMatrix(as) ? "numbers" : as;
function otherKind(kind) {
  const whole = kind === "graph" ? "a graph" : `a set of ${kind}`;
  return new CksError31("other-kind", `It does not belong in ${whole}. Read it as a set of its own.`);
}
async function readFile(source, reading2) {
  const format = chooseFormat(source.name, reading2);
  const limit = format === "npy" ? FILE_LIMITS.arrayBytes : FILE_LIMITS.bytes;
  checkLimit("It", source.size, "bytes", limit, "Make it smaller, or split it.");
  if (source.size === 0) throw new CksError31("empty", "It is empty.");
  const bytes = await source.bytes();
  if (format === "image") {
    const isSvg = extensionOf(source.name) === "svg";
    const value = await decodeImage(isSvg ? await withStatedSize(bytes) : bytes, isSvg);
    backWhiteShapes(value);
    return { kind: "images", items: [{ value }], skipped: [] };
  }
  const kind = reading2.as && kindOf(reading2.as);
  if (kind === "documents" && extensionOf(source.name) === "json" && !reading2.column) {
    const text2 = await decodeText(bytes, reading2.encoding);
    if (!reading2.isAlone || !findList(text2)) return { kind, ...splitText(text2, reading2.split) };
  }
  if (isTableFormat(format) && kind !== "images") return readTableFile(bytes, format, kind, reading2);
  const text = await extractText(bytes, format, reading2);
  const table = format === "text" && await readTextAsTable(text, reading2);
  return table || { kind: "documents", ...splitText(text, reading2.split) };
}
function chooseFormat(name, { as }) {
  const format = formatOf(name);
  if (format === "zip") throw new CksError31("unsupported", "It is an archive within an archive. Unpack it first.");
  const conversion = conversionFor(name);
  if (conversion || !format && !as) {
    const remedy = conversion ?? "If it is plain text, rename it to .txt, or say that the set holds documents.";
    throw new CksError31("unsupported", `Files of type .${extensionOf(name)} are not read. ${remedy}`);
  }
  if (!as) return format ?? "text";
  const kind = kindOf(as);
  if (kind === "images" && format === "image") return "image";
  if (format && isTableFormat(format)) {
    if (TABLE_FORMATS[format].includes(kind)) return format;
    throw otherKind(kind);
  }
  if (kind === "documents" && SCANS.includes(extensionOf(name))) {
    throw new CksError31("unsupported", "It is an image, and may be a scan. Run text recognition (OCR) on it first.");
  }
  if (kind === "documents" && format !== "image") return format ?? "text";
  if (kind !== "images" && (format === "text" || !format)) return "table";
  throw otherKind(kind);
}
async function extractText(bytes, format, { encoding, pace }) {
  if (format === "pdf") return pdfText(bytes, pace);
  if (format === "docx") return visibleText(await docxToHtml(bytes), pace);
  return format === "html" ? visibleText(await decodeHtml(bytes, encoding), pace) : decodeText(bytes, encoding);
}

// web/files/assemble.ts
var IS_INDEX = "It lists the other files. To match its rows, read it by itself.";
function assemble(read, failures, as) {
  const indexes = findIndexes(read);
  const files = read.filter((file) => !indexes.includes(file));
  const filled2 = files.filter(({ items }) => items.length > 0).sort((x, y) => x.items.length - y.items.length);
  const kind = commonest(filled2.map((file) => file.kind));
  const width = commonest(filled2.filter((file) => file.kind === kind).map(widthOf));
  const skipped = [...failures, ...indexes.map(({ name }) => ({ name, code: "companion", message: IS_INDEX }))];
  const kept = [];
  for (const file of files) {
    const misfit = file.items.length > 0 && findMisfit(file, kind, width);
    if (misfit) {
      skipped.push(describeFailure(file.name, misfit));
      continue;
    }
    for (const part of file.skipped) skipped.push({ ...part, name: `${file.name}: ${part.name}` });
    if (file.items.length > 0) kept.push(file);
    else if (file.skipped.length === 0) skipped.push({ name: file.name, code: "empty", message: "It is empty." });
  }
  if (kept.length === 0) throw nothingRead(skipped);
  if (kept.length > 1 && (isMatrix(as) || kind === "graph")) {
    const whole = kind === "graph" ? "graph" : "matrix";
    throw new CksError32("invalid-input", `A ${whole} is read from one table, but there are ${kept.length}. Give one.`);
  }
  const [names, values] = [[], []];
  for (const { name, items } of kept) {
    for (const { label, value } of items) {
      names.push(label !== void 0 && kept.length > 1 ? `${name}: ${label}` : label ?? name);
      values.push(value);
    }
  }
  const tables = kept.flatMap(({ name, table }) => table ? [{ name, ...table }] : []);
  const columns = joinColumns2(kept);
  const unusedColumns2 = [...new Set(kept.flatMap((file) => file.unusedColumns ?? []))];
  return {
    set: makeSet(kept[0], values, as),
    names: makeUnique(names),
    skipped,
    ...tables.length > 0 && { tables },
    ...columns && { columns },
    ...kept.length > 1 && { files: kept.map(({ name, bytes, items }) => ({ name, bytes, items: items.length })) },
    // Records would leave out every file that is not a table.
    ...columns && unusedColumns2.length > 0 && { unusedColumns: unusedColumns2 }
  };
}
function joinColumns2(files) {
  if (files.length === 1) return files[0].columns;
  if (!files.every(({ columns }) => columns)) return void 0;
  const headings = new Set(files.flatMap(({ columns = [] }) => columns.map(({ heading }) => heading)));
  return Array.from(headings, (heading) => ({
    heading,
    cells: files.flatMap(
      ({ columns, items }) => columns?.find((each) => each.heading === heading)?.cells ?? items.map(() => "")
    )
  }));
}
var widthOf = (file) => file.kind === "numbers" ? file.items[0].value.length : 0;
function findMisfit(file, kind, width) {
  if (file.kind !== kind) return otherKind(kind);
  if (widthOf(file) === width) return void 0;
  const fault = `It has ${widthOf(file)} columns of numbers, and the other tables have ${width}.`;
  return new CksError32("invalid-table", fault);
}
function makeSet(first, values, as) {
  const { kind } = first;
  if (kind === "graph") return { graph: first.graph };
  if (kind === "records") return { records: values };
  if (kind === "documents") return { documents: values };
  if (kind === "images") return { images: values };
  const rows = values;
  const cols = rows[0].length;
  const matrix = { rows: rows.length, cols, data: new Float64Array(rows.length * cols) };
  for (const [index, row] of rows.entries()) matrix.data.set(row, index * cols);
  if (as === "kernel") return { kernel: matrix };
  return as === "distances" ? { distances: matrix } : { vectors: matrix };
}
function nothingRead(skipped) {
  if (skipped.length === 0) return new CksError32("invalid-input", "There are no files to read. Give at least one.");
  const code = commonest(skipped.map((each) => each.code));
  const { name, message } = skipped.find((each) => each.code === code) ?? skipped[0];
  return new CksError32(code, ["Nothing could be read. ", `${oneOfMany(name, skipped.length)}: ${message}`], {
    argument: "source"
  });
}

// web/files/gather.ts
var EAST_ASIAN = /^(shift_jis|gb|big5|euc-)/;
async function gather(source, options, pace) {
  const found = [];
  for (const input of listInputs(source)) {
    for await (const file of typeof input === "string" ? listPath(input) : [fromFile(input)]) {
      await pace();
      if (isLitter(file.name)) continue;
      const isArchive = "slices" in file && formatOf(file.name) === "zip";
      for (const each of isArchive ? await unpack(file, options) : [file]) found.push(each);
      checkLimit("The set", found.length, "files or more", FILE_LIMITS.files, "Split it into smaller sets.");
    }
  }
  return nameAndOrder(found, options);
}
var isFile = (value) => typeof value?.name === "string" && typeof value.arrayBuffer === "function";
function listInputs(source) {
  if (typeof source === "string") return [source];
  if (!(Symbol.iterator in Object(source))) {
    throw mustBe("invalid-input", "source", "a path, or a list of paths or Files", source);
  }
  return Array.from(source, (input, index) => {
    if (typeof input === "string" || isFile(input)) return input;
    throw mustBe("invalid-input", `source[${index}]`, "a path or a File", input);
  });
}
function fromFile(file) {
  return {
    name: file.webkitRelativePath || file.name || "unnamed",
    size: file.size,
    bytes: async () => new Uint8Array(await file.arrayBuffer()),
    slices: file
  };
}
async function chooseNameEncoding({ nameEncoding, encoding }) {
  if (nameEncoding || !encoding) return nameEncoding;
  return EAST_ASIAN.test((await loadDecoder()).normalizeEncoding(encoding) ?? "") ? encoding : void 0;
}
async function unpack(archive, options) {
  try {
    const growth = Math.max(FILE_LIMITS.unpackedGrowth, FILE_LIMITS.unpackedRatio * archive.size);
    const listed = await listArchive(archive.slices, { nameEncoding: await chooseNameEncoding(options), growth });
    const entries = listed.filter(({ name }) => !isLitter(name));
    if (entries.length === 0) return [{ name: archive.name, code: "empty", message: "It holds no files." }];
    return entries.map(({ isLink, ...entry }) => {
      const name = `${archive.name}/${entry.name}`;
      if (!isLink) return { ...entry, name };
      return { name, code: "unsupported", message: "It is a link, not a file. Archive the file that it leads to." };
    });
  } catch (error) {
    return [describeFailure(archive.name, error)];
  }
}
function nameAndOrder(found, { as }) {
  const root = sharedFolder(found.map(({ name }) => name));
  const sources = [];
  const skipped = [];
  const hiddenNames = /* @__PURE__ */ new Set();
  for (const each of found.sort((first, second) => compareNames(first.name, second.name))) {
    const name = each.name.slice(root.length);
    const hiddenPart = /^(.*?\/)??\.[^./][^/]*/.exec(name)?.[0];
    if (hiddenPart) hiddenNames.add(hiddenPart);
    else if (isSource(each)) sources.push({ ...each, name, path: each.name });
    else skipped.push({ ...each, name });
  }
  const own = as === "images" ? { sources, skipped: [] } : withoutPageFolders(sources);
  const folder = sharedFolder(own.sources.map(({ name }) => name));
  return {
    sources: own.sources.map((source) => ({ ...source, name: source.name.slice(folder.length) })),
    skipped: [...skipped, ...own.skipped, ...[...hiddenNames].map(hidden)]
  };
}

// web/files/warnings.ts
var isRightToLeftPdf = (file) => formatOf(file.name) === "pdf" && file.kind === "documents" && file.items.some(({ value }) => hasRightToLeft(value));
function findNearTwins({ names, set, tables }) {
  const firstOf = /* @__PURE__ */ new Map();
  return ("graph" in set ? names : []).flatMap((name) => {
    const key = name.normalize("NFKC").toLowerCase().replace(/\.$/, "");
    const first = firstOf.get(key);
    if (first === void 0) firstOf.set(key, name);
    return first === void 0 ? [] : [{ name: `${tables?.[0].name}: ${quote(first)} and ${quote(name)}` }];
  });
}
function withWarnings(result, sources, files) {
  const doubts = [
    {
      code: "name-encoding",
      about: sources.filter(({ isNameGuessed }) => isNameGuessed),
      reason: "The archive does not say how its names are encoded, so they were read as Western (code page 437). If they look wrong, set the name encoding, as to shift_jis, gbk or ibm866."
    },
    {
      code: "right-to-left",
      about: files.filter(isRightToLeftPdf),
      reason: "A PDF does not store the order of right-to-left text such as Arabic or Hebrew, so it was rebuilt from the page and may be garbled. Check it, or use the .docx or .txt that the PDF was made from."
    },
    {
      code: "may-be-graph",
      about: files.filter((file) => "mayBeGraph" in file && file.mayBeGraph),
      reason: "Two of its columns share their values. If its rows are edges, read it as a graph (--as graph)."
    },
    {
      code: "similar-nodes",
      about: findNearTwins(result),
      reason: "These are read as two nodes. If they are one, spell them alike."
    }
  ];
  const warnings = doubts.filter(({ about }) => about.length > 0).map(({ code, about, reason }) => ({ code, message: `${oneOfMany(about[0].name, about.length)}: ${reason}` }));
  return warnings.length > 0 ? { ...result, warnings } : result;
}

// web/files/read-set.ts
var isName = (value) => typeof value === "string" && value.trim() !== "";
var OPTIONS3 = {
  as: oneOf("documents", "images", "vectors", "kernel", "distances", "records", "graph"),
  split: oneOf("line", "paragraph"),
  column: rule("the heading of a column", isName),
  columns: rule(
    "a list of headings",
    (value) => Array.isArray(value) && value.length > 0 && [...value].every(isName)
  ),
  idColumn: rule("the heading of a column, or false", (value) => value === false || isName(value)),
  sheet: rule("the name of a sheet", isName),
  encoding: rule("the name of an encoding", isName),
  nameEncoding: rule("the name of an encoding", isName),
  forFile: rule("a function", (value) => typeof value === "function"),
  directed: oneOf(true, false),
  keepEmpty: oneOf(true, false),
  signal: rule("an AbortSignal", (value) => typeof value?.throwIfAborted === "function"),
  onProgress: rule("a function", (value) => typeof value === "function")
};
var KIND_OPTIONS = [
  ["split", "documents"],
  ["column", "documents"],
  ["directed", "graph"]
];
var kindForOptions = (options) => KIND_OPTIONS.find(([name]) => options[name] !== void 0)?.[1];
async function readSet(source, options) {
  const { signal, onProgress, ...choices } = readOptions(options);
  if (choices.encoding) await checkEncoding(choices.encoding, "options.encoding");
  if (choices.nameEncoding) await checkEncoding(choices.nameEncoding, "options.nameEncoding");
  const pace = createPace(signal);
  await pace();
  const { sources, skipped } = await gather(source, choices, pace);
  const reading2 = {
    ...choices,
    as: choices.as ?? kindForOptions(choices) ?? impliedKind(sources),
    pace,
    isAlone: sources.length === 1
  };
  if ((reading2.as ?? "images") === "images") checkImageCount(sources);
  async function read(file, as = reading2.as) {
    const { encoding = reading2.encoding, sheet = reading2.sheet } = choices.forFile?.(file.path ?? file.name) ?? {};
    if (encoding && encoding !== reading2.encoding) await checkEncoding(encoding, "options.forFile");
    const contents = await readFile(file, { ...reading2, as, encoding, sheet }).catch((error) => {
      skipped.push(describeFailure(file.name, error));
    });
    await pace();
    return contents ? { ...contents, name: file.name, bytes: file.size } : void 0;
  }
  const files = /* @__PURE__ */ new Map();
  let characters = 0;
  for (const [index, each] of sources.entries()) {
    onProgress?.({ stage: "reading", fraction: index / sources.length });
    const file = await read(each);
    if (file) files.set(each, file);
    if (file?.kind === "documents") characters += file.items.reduce((sum, { value }) => sum + value.length, 0);
    checkLimit("The set", characters, "characters or more", LIMITS.characters, "Use fewer or shorter documents.");
  }
  for (const each of reading2.as ? [] : findOddTables(files)) {
    const file = await read(each, "records");
    if (file) files.set(each, file);
    else files.delete(each);
  }
  const result = withWarnings(assemble([...files.values()], skipped, reading2.as), sources, [...files.values()]);
  onProgress?.({ stage: "reading", fraction: 1 });
  return result;
}
function readOptions(options) {
  const given = readSettings(options, "options", OPTIONS3, "readSet()");
  const as = given.as ?? kindForOptions(given);
  const named = (kind) => kind === "graph" ? "a graph" : kind;
  for (const [name, kind] of KIND_OPTIONS) {
    if (given[name] === void 0 || as === void 0 || as === kind) continue;
    throw refusal("invalid-option", `options.${name}`, `is for ${named(kind)}, not for ${named(as)}. Remove it.`);
  }
  if (given.column !== void 0 && given.columns !== void 0) {
    throw refusal(
      "invalid-option",
      "options.column",
      "cannot be given with ",
      mention("options.columns"),
      ". Remove one."
    );
  }
  return given;
}
function findOddTables(files) {
  const tables = [...files].filter(([, { columns }]) => columns);
  if (2 * tables.length <= files.size || new Set(tables.map(([, { kind }]) => kind)).size < 2) return [];
  return tables.filter(([, { kind }]) => kind !== "records").map(([source]) => source);
}
function checkImageCount(sources) {
  const count = sources.filter(({ name }) => formatOf(name) === "image").length;
  checkLimit("The set", count, "images", FILE_LIMITS.images, "Split it into smaller sets.");
}
function impliedKind(sources) {
  const formats = sources.map(({ name }) => formatOf(name)).filter(Boolean);
  return 2 * formats.filter((format) => format === "image").length > formats.length ? "images" : void 0;
}

// web/files/read-list.ts
async function readList2(source, options) {
  const inputs = typeof source === "object" && source?.[Symbol.iterator] ? [...source] : source;
  const read = (choices) => readSet(inputs, { keepEmpty: true, ...options, ...choices });
  let input = await read();
  if ("vectors" in input.set && input.tables && !options?.as) input = await read({ as: "records" });
  if (input.columns) refuseLostTables(input);
  if (!("records" in input.set) || !input.files) return input;
  const { signal, onProgress } = options ?? {};
  return { ...input, set: { records: await uniteTables(input.set.records, input.files, { signal, onProgress }) } };
}
function refuseLostTables({ skipped }) {
  const lost = skipped.find(
    ({ name, code }) => !["empty", "hidden"].includes(code) && isTableFormat(formatOf(name) ?? "")
  );
  if (lost) throw new CksError33(lost.code, `${lost.name} cannot be read. ${lost.message}`, { argument: "source" });
}
export {
  findFragileCell,
  formatGlossary,
  formatGroups,
  formatGroupsWorkbook,
  formatLinks,
  formatLinksTmx,
  formatLinksWorkbook,
  formatPairs,
  formatTmx,
  formatWorkbook,
  needsRecords,
  parseGlossary,
  parsePairs,
  readList2 as readList,
  readSet
};
