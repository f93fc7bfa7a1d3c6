// web/files/glossary.ts
import { CksError as CksError12 } from "./browser.js";

// web/common/mention.ts
import { CksError } from "./browser.js";
var PATH = /^(options\.\w+|[a-z]\w*)(?:\.\w+)?(?:\[(\d+)\](?:\[(\d+)\])?)?/;
function mention(path) {
  const [, argument, item, column] = PATH.exec(path) ?? [];
  if (!argument) return path;
  return { text: path, argument, ...item && { item: Number(item) }, ...column && { column: Number(column) } };
}
var refusal = (code, path, ...rest) => new CksError(code, [mention(path), " ", ...rest]);

// web/common/values.ts
var LONGEST_QUOTE = 40;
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
  if (typeof value === "string") return `'${value.slice(0, LONGEST_QUOTE)}${value.length > LONGEST_QUOTE ? "\u2026" : ""}'`;
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "function") return "a function";
  if (value instanceof Promise) return "a Promise that has not been awaited";
  if (isList(value)) return `${typeName(value)}(${value.length})`;
  return isRecord(value) ? "an object" : String(value);
}
function mustBe(code, path, expected, actual) {
  return refusal(code, path, `must be ${expected}, but it is ${describe(actual)}.`);
}

// web/common/limits.ts
var LIMITS = {
  /** In one set under 'auto', where a number is kept for every two items. */
  denseItems: 1e4,
  /** In one set under 'auto', where none is: both sets are of one kind, and that kind allows it. */
  sparseItems: 25e4,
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
  /** Over all the documents, cells or labels of one set. */
  characters: 1e8
};
function checkLimit(path, amount, unit, limit, remedy) {
  if (amount <= limit) return;
  const [has, most] = [amount, limit].map((count) => count.toLocaleString("en"));
  throw refusal("too-large", path, `has ${has} ${unit}, and the limit is ${most}. ${remedy}`);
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

// web/files/common/problems.ts
import { CksError as CksError2 } from "./browser.js";
var LONGEST_QUOTE2 = 40;
var quote = (text) => `"${text.slice(0, LONGEST_QUOTE2)}${text.length > LONGEST_QUOTE2 ? "\u2026" : ""}"`;
function describeFailure(name, error) {
  if (error instanceof CksError2) return { name, code: error.code, message: error.message };
  const cause = (error instanceof Error ? error.message : String(error)).split("\n")[0].replace(/[.:\s]+$/, "");
  return { name, code: "unreadable", message: `It cannot be read, and may be damaged (${cause}).` };
}
async function library(name, loading) {
  try {
    return await loading;
  } catch (cause) {
    const remedy = "document" in globalThis ? "Check the connection, and reload." : `Run: npm install ${name}`;
    throw new CksError2("missing-reader", `It needs the package ${name}, which did not load. ${remedy}`, { cause });
  }
}

// web/files/common/text.ts
import { CksError as CksError3 } from "./browser.js";
var loadDecoder = () => library("@exodus/bytes", import("@exodus/bytes/encoding-browser.js"));
async function checkEncoding(label, path) {
  const name = (await loadDecoder()).normalizeEncoding(label);
  if (name && name !== "replacement") return;
  throw mustBe("invalid-option", path, "an encoding such as 'windows-1252' or 'shift_jis'", label);
}
async function decodeText(bytes, encoding = "utf-8") {
  const { getBOMEncoding, TextDecoder: TextDecoder2 } = await loadDecoder();
  const name = getBOMEncoding(bytes) ?? encoding;
  const notText = (detail = "") => new CksError3(
    "not-utf8",
    `It is not ${name.toUpperCase()} text${detail}. Set the option "encoding", as to windows-1252 or utf-16le, or save it as UTF-8, which spreadsheets call "CSV UTF-8".`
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

// web/files/pairs/cells.ts
var SIDES = ["a", "b"];
var HEADER = ["a", "b", "confidence"];
var JSON_FORMAT = { format: "cks-pairs", version: 1 };
var FORMULA = /^['\s]*[=+\-@\t\r\n]/;
var escapeName = (name) => FORMULA.test(name) ? `'${name}` : name;
var unescapeName = (cell) => cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell;

// web/files/tables/delimited.ts
import { CksError as CksError5 } from "./browser.js";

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
  /** Of a table: the longest list of edges, and its header and titles. */
  rows: LIMITS.edges + 100,
  /** Of a table: the largest matrix, and its names. JSON lines have a cell for every field that any line has. */
  cells: LIMITS.entries + 4 * LIMITS.sparseItems,
  /** What unpacking may add to an archive's size. Photos add nothing, so an archive of them can be of any size. */
  unpackedGrowth: 250 * MEGABYTE,
  /** A folder's archive, unlike a document's, is unpacked a file at a time. It may instead add this many times its size. */
  unpackedRatio: 20,
  /** A sharp thumbnail, and more than the image kernels use. */
  longestSide: 160
};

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
  checkLimit("It", rows, "rows or more", FILE_LIMITS.rows, "Split it into smaller sets.");
  checkLimit("It", cells, "cells or more", FILE_LIMITS.cells, "Use fewer rows or columns.");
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

// web/files/tables/stray-quotes.ts
var SAMPLE_ROWS = 50;
var stemOf = (code) => code.replace(/\d+/g, "#");
var numberIn = (code) => BigInt(code.replace(/\D/g, "").slice(0, 40));
var countUp = (codes) => codes.every(
  (code, at) => isCode(code) && (at === 0 || stemOf(code) === stemOf(codes[0]) && numberIn(code) > numberIn(codes[at - 1]))
);
var hasLines = ({ cells }) => cells.some((cell) => cell.includes("\n"));
function findSwallowingRow(rows, delimiter) {
  if (!rows.some(hasLines)) return void 0;
  const sample = rows.slice(1, SAMPLE_ROWS);
  const indices = sample[0]?.cells.map((_, index) => index) ?? [];
  const columnOf = (index) => sample.map(({ cells }) => cells[index] ?? "");
  const coded = indices.filter((index) => columnOf(index).every(isCode));
  const numbered = coded.find((index) => countUp(columnOf(index)));
  function swallows(row, at) {
    const lines = row.cells.join(delimiter).split("\n").map((line) => line.split(delimiter));
    const { length } = row.cells;
    const fits = (cells) => (delimiter === "	" ? cells.length === (rows[at - 1] ?? row).cells.length : cells.length >= length) && coded.every((index) => isCode(cells[index]));
    if (length < 2 || !lines.every(fits)) return false;
    if (numbered === void 0) return delimiter === "	" && (coded.length > 0 || !lines.flat().some(isBlank));
    const codes = lines.map((cells) => cells[numbered]);
    const next = rows[at + 1]?.cells[numbered];
    if (next !== void 0 && isCode(next)) return countUp([...codes, next]);
    return countUp(codes) && (codes.length > 2 || numberIn(codes[1]) === numberIn(codes[0]) + 1n);
  }
  const spanning = rows.flatMap((row, at) => hasLines(row) ? [at] : []);
  return spanning.every((at) => swallows(rows[at], at)) ? rows[spanning[0]] : void 0;
}

// web/files/tables/delimited.ts
var DELIMITERS = ["	", ";", ",", "|"];
var PREVIEW_ROWS = 50;
var CHUNK_LENGTH = 5e5;
var MOST_CHUNKS = 50;
var DELIMITER_LINE = /^"?sep=(.)"?\n/i;
var NO_DELIMITER = "\0";
var loadPapa = async () => (await library("papaparse", import("papaparse"))).default;
async function previewCells(text, dialect) {
  const settings = { ...dialect, newline: "\n", preview: PREVIEW_ROWS, skipEmptyLines: "greedy" };
  return (await loadPapa()).parse(text.slice(0, CHUNK_LENGTH), settings).data;
}
async function findDelimiter(text) {
  const stated = DELIMITER_LINE.exec(text);
  if (stated) return stated[1];
  let best = { delimiter: NO_DELIMITER, share: 0 };
  for (const delimiter of DELIMITERS) {
    const widths = (await previewCells(text, { delimiter })).map((cells) => cells.length);
    const width = commonest(widths);
    const share = widths.filter((each) => each === width).length / widths.length;
    if (width > 1 && share > best.share) best = { delimiter, share };
  }
  return best.delimiter;
}
async function parseRows(text, delimiter, pace) {
  const quoted = await parseCells(text, { delimiter }, pace);
  const broken = quoted.broken ?? findSwallowingRow(quoted.rows, delimiter)?.number;
  if (broken === void 0) return quoted.rows;
  if (delimiter === "	") {
    const { rows } = await parseCells(text, { delimiter, fastMode: true }, pace);
    const widths = rows.filter(({ number }) => number >= broken - 1).map(({ cells }) => cells.length);
    if (widths.every((width) => width === widths[0])) return rows;
  }
  const remedy = "Put the whole cell in quotation marks, and double those inside it.";
  throw new CksError5("invalid-table", `Row ${broken} has a quotation mark that does not close its cell. ${remedy}`);
}
async function parseCells(text, dialect, pace) {
  const papa = await loadPapa();
  const rows = [];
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
        if (error) {
          resolve({ rows, broken: number + (error.row ?? 0) + 1 });
          return parser.abort();
        }
        for (const cells of data) {
          number++;
          cellCount += cells.length;
          if (!cells.every(isBlank)) rows.push(new Row(cells, number));
        }
        parser.pause();
        pace().then(() => checkTableSize(rows.length, cellCount)).then(() => parser.resume()).catch(reject);
      },
      complete: () => resolve({ rows })
    });
  });
}

// web/files/pairs/write-csv.ts
var NEGATIVE_NUMBER = /^-\d[\d.,]*(e[-+]?\d+)?$/i;
async function writeCsv(rows, firstOfData = Infinity) {
  const quotes = (cell) => /[;\t]/.test(cell);
  const escaped = rows.map(
    (row) => row.map((cell, column) => column >= firstOfData && NEGATIVE_NUMBER.test(cell) ? cell : escapeName(cell))
  );
  return `${(await loadPapa()).unparse(escaped, { newline: "\n", quotes })}
`;
}

// web/files/platform/browser.ts
import { CksError as CksError8 } from "./browser.js";

// web/files/images/decode-browser.ts
import { CksError as CksError7 } from "./browser.js";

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

// web/files/tables/vector-cells.ts
var NUMBER = /^([+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?|[+-]?(nan|inf|infinity)|null|none|na|\.\.\.)$/i;
var BRACKETED = /^(?:c|(?:np\.)?array|tensor)?[[({]+([^[\]{}()]*)[\])}]+(?:,\s*\w+=.*\))?$/s;
var TYPED_NUMBER = /np\.\w+\(([^()]*)\)/g;
var LEAST_BARE_FRACTIONS = 3;
function splitList(cell) {
  const text = cell.trim().replace(TYPED_NUMBER, "$1");
  const inner = BRACKETED.exec(text)?.[1];
  const parts = (inner ?? text).split(/[\s,;|]+/).filter(Boolean);
  if (parts.length < 2 || !parts.every((part) => NUMBER.test(part))) return void 0;
  return inner !== void 0 || parts.filter((part) => part.includes(".")).length >= LEAST_BARE_FRACTIONS ? parts : void 0;
}
var isList2 = (cell) => /^\s*([[({\d.+-]|c\(|(np\.)?array|tensor)/.test(cell) && splitList(cell) !== void 0;
var parseList = (cell) => splitList(cell)?.map(Number) ?? [];
var isShortened = (cell) => splitList(cell)?.includes("...") ?? false;

// web/files/tables/columns.ts
var SAMPLE_ROWS2 = 200;
var PROSE_LENGTH = 25;
var LONG_INTEGER = /^\s*\d{16,}\s*$/;
var NAME_HEADING = /^(_?id|.+[ _]id|name|key|label|file|file[ _]?name|path|title|item|index|unnamed: 0)$/i;
var TEXT_HEADING = /^(text|body|contents?|document|sentence|paragraph|passage|abstract)$/i;
var DESCRIPTION_HEADING = /descri|beschreibung|summary|review/i;
var ID_HEADING = /^(_?id|uu?id|guid|key|identifier)$/i;
var QUALIFIED_ID_HEADING = /[ _.-](id|Id|ID)$|[a-z](Id|ID)$|^(id|Id|ID)[ _.-]\p{L}/u;
var JOINED_ID_HEADING = /^(product|item|user|customer|order|sample|record|row|doc|post|patient|object)id$/i;
var END_HEADINGS = [
  ["source", "target"],
  ["from", "to"]
];
var isNameHeading = (heading) => NAME_HEADING.test(heading.trim());
var isTextHeading = (heading) => TEXT_HEADING.test(heading.trim());
var isDescriptionHeading = (heading) => DESCRIPTION_HEADING.test(heading);
var isIdHeading = (heading) => ID_HEADING.test(heading.trim());
var isQualifiedIdHeading = (heading) => QUALIFIED_ID_HEADING.test(heading) || JOINED_ID_HEADING.test(heading);
var isKnownHeading = (heading) => heading.length < PROSE_LENGTH && ([isNameHeading, isTextHeading, isIdHeading, isQualifiedIdHeading].some((is) => is(heading)) || /^description$/i.test(heading));
var sameHeading = (first, second) => first.trim().normalize().toLowerCase() === second.trim().normalize().toLowerCase();
var columnName = (header, index) => `column ${header?.[index] ? quote(header[index]) : index + 1}`;
var isWordy = ({ holds }) => holds === "prose" || holds === "labels";
function describeColumns(rows, width) {
  const sample = rows.slice(0, SAMPLE_ROWS2);
  const filledIn = (some, index) => some.map(({ cells }) => cells[index] ?? "").filter((cell) => !isMissing(cell));
  return Array.from({ length: width }, (_, index) => {
    const early = filledIn(sample, index);
    return { index, holds: describeCells(early.length > 0 ? early : filledIn(rows, index).slice(0, SAMPLE_ROWS2)) };
  });
}
function describeCells(cells) {
  if (cells.length === 0) return "nothing";
  const mostly = (is) => 2 * cells.filter(is).length >= cells.length;
  if (mostly(isNumeral)) return mostly((cell) => LONG_INTEGER.test(cell)) ? "labels" : "numbers";
  if (mostly(isList2)) return "lists";
  const isLong = cells.reduce((sum, { length }) => sum + length, 0) >= PROSE_LENGTH * cells.length;
  return isLong && cells.some((cell) => /[^!-~]/.test(cell.trim())) ? "prose" : "labels";
}
function findEdgeColumns(header = []) {
  const find = (wanted) => header.findIndex((heading) => sameHeading(heading, wanted));
  const ends = END_HEADINGS.map((pair) => pair.map(find)).find((found) => !found.includes(-1));
  const weight = ["weight", "weights"].map(find).find((index) => index >= 0);
  return ends && { ends, weight };
}

// web/files/tables/saved-workbook.ts
import { CksError as CksError11 } from "./browser.js";

// web/files/tables/workbook.ts
import { CksError as CksError10 } from "./browser.js";

// web/files/common/archive.ts
import { CksError as CksError9 } from "./browser.js";
var LARGEST_PLAIN_ZIP = 2 ** 32;
var loadZip = () => library("@zip.js/zip.js", import("@zip.js/zip.js/lib/zip-core-native.js"));
async function listArchive(archive, options = {}) {
  try {
    return await listEntries(archive, options);
  } catch (cause) {
    if (cause instanceof CksError9 || archive.size < LARGEST_PLAIN_ZIP) throw cause;
    const message = "It is over 4 GiB, which is too large for a zip without a whole Zip64 index. Unpack it first.";
    throw new CksError9("too-large", message, { cause });
  }
}
async function listEntries(archive, { nameEncoding, growth = FILE_LIMITS.unpackedGrowth }) {
  const reader = await openArchive(archive, nameEncoding);
  const entries = [];
  let unpacked = 0;
  for await (const entry of reader.getEntriesGenerator()) {
    if (entry.directory) continue;
    if (entry.encrypted) throw new CksError9("encrypted", "It is protected by a password. Unpack it first.");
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

// web/files/common/source.ts
var isSource = (found) => "bytes" in found;

// web/files/tables/workbook.ts
var COMPOUND_FILE = [208, 207, 17, 224];
var INDEX = "xl/workbook.xml";
async function readSheets(bytes) {
  if (COMPOUND_FILE.every((byte, at) => bytes[at] === byte)) {
    throw new CksError10("encrypted", "It has a password, or is an old .xls file. Save it as .xlsx without a password.");
  }
  const parts = await unpack(bytes);
  const hidden2 = listHidden(parts[INDEX]);
  const { zipSync } = await library("fflate", import("fflate"));
  const { default: readWorkbook2 } = await library("read-excel-file", import("read-excel-file/universal"));
  const stored = zipSync(parts, { level: 0 });
  const sheets = await readWorkbook2(new Blob([stored]), { trim: false, parseNumber: numberText });
  return sheets.map(({ sheet, data = [] }, at) => {
    checkTableSize(data.length, data.length * (data[0]?.length ?? 0));
    const rows = data.map((cells, index) => new Row(cells.map(cellText), index + 1));
    return { name: sheet, isHidden: hidden2[at] ?? false, rows: rows.filter(({ cells }) => !cells.every(isBlank)) };
  });
}
async function unpack(bytes) {
  const parts = {};
  for (const entry of await listArchive(new Blob([bytes]))) {
    if (isSource(entry) && /\.(xml|rels)$/.test(entry.name)) parts[entry.name] = await entry.bytes();
  }
  if (parts[INDEX]) return parts;
  throw new CksError10("unreadable", "It is not an Excel workbook. Save it again as .xlsx.");
}
function listHidden(index) {
  const tags2 = new TextDecoder().decode(index).match(/<(\w+:)?sheet\s[^<]*/g) ?? [];
  return tags2.map((tag) => /\sstate="(hidden|veryHidden)"/.test(tag));
}
var numberText = (stored) => /^-?\d+$/.test(stored) ? stored : String(Number(stored));
function cellText(value) {
  if (value instanceof Date)
    return value.toJSON()?.replace(/(T00:00:00)?\.\d+Z$/, "").replace("T", " ") ?? "";
  return typeof value === "boolean" ? String(value).toUpperCase() : evenLineEnds(String(value ?? ""));
}

// web/files/tables/saved-workbook.ts
var SIGNATURES2 = [
  [80, 75, 3, 4],
  [208, 207, 17, 224]
];
async function sheetsIfWorkbook(bytes) {
  if (!SIGNATURES2.some((signature) => signature.every((byte, at) => bytes[at] === byte))) return void 0;
  return readSheets(bytes).catch((cause) => {
    const { code, message } = describeFailure("", cause);
    throw new CksError11(code, message, { cause });
  });
}

// web/files/glossary.ts
var HEADER2 = ["a", "b", "weight"];
var WEIGHT_DIGITS = 4;
var NAME_THE_COLUMNS = 'Head the two columns of terms "a" and "b".';
var notGlossary = (reason) => new CksError12("invalid-input", `The file is not a glossary: ${reason}`);
async function formatGlossary(entries) {
  const rows = readGlossary(entries, "entries", "invalid-input").map(({ a, b, weight }) => [
    a,
    b,
    String(Number(weight.toPrecision(WEIGHT_DIGITS)))
  ]);
  return writeCsv([HEADER2, ...rows]);
}
async function parseGlossary(file) {
  if (typeof file?.arrayBuffer !== "function") throw mustBe("invalid-input", "file", "a File or a Blob", file);
  const rows = await readTermRows(new Uint8Array(await file.arrayBuffer()));
  const header = rows.findIndex(({ cells }) => ["a", "b"].every((heading) => placeOf(heading, cells) >= 0));
  const [a, b, weight] = header < 0 ? [0, 1, 2] : HEADER2.map((heading) => placeOf(heading, rows[header].cells));
  const isHeaded = header < 0 && rows.length > 1 && weightOf(rows[0].cells[weight]) === void 0;
  const entries = rows.slice(isHeaded ? 1 : header + 1).flatMap(({ number, cells }) => {
    if (header < 0 && !cells.slice(HEADER2.length).every(isBlank)) {
      throw notGlossary(`row ${number} has more than three cells. ${NAME_THE_COLUMNS}`);
    }
    const [first, second] = [a, b].map((column) => (cells[column] ?? "").trim());
    const amount = weightOf(cells[weight]);
    if (amount === void 0) {
      const remedy = header < 0 ? NAME_THE_COLUMNS : "Give a number, 0 or more, or leave it empty.";
      throw notGlossary(`row ${number} has ${quote(cells[weight])} for a weight. ${remedy}`);
    }
    return first && second ? [{ a: first, b: second, weight: amount }] : [];
  });
  if (entries.length > 0 || header >= 0 && header === rows.length - 1) return entries;
  throw notGlossary("no row has two terms. Give each row a term of set A, a comma, and its term in set B.");
}
async function readTermRows(bytes) {
  const sheets = await sheetsIfWorkbook(bytes);
  if (sheets) return sheets.find(({ isHidden, rows: rows2 }) => !isHidden && rows2.length > 0)?.rows ?? [];
  const text = await decodeText(bytes).catch((cause) => {
    if (cause.code !== "not-utf8") throw cause;
    throw new CksError12(cause.code, 'It is not UTF-8 text. Save it as .xlsx, or as "CSV UTF-8".', { cause });
  });
  const rows = await parseRows(text, await findDelimiter(text), createPace());
  return rows.map((row) => row.withCells(row.cells.map(unescapeName)));
}
var placeOf = (heading, cells) => cells.findIndex((cell) => sameHeading(cell, heading));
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

// web/files/pairs/decision-columns.ts
import { CksError as CksError13 } from "./browser.js";

// web/files/pairs/list.ts
var nameOf = (item, names) => item === null ? null : names[item];
function checkNamed(pairs, names) {
  const unnamed = pairs.find(({ a, b }) => nameOf(a, names.a) === void 0 || nameOf(b, names.b) === void 0);
  if (!unnamed) return;
  const pair = `(${unnamed.a}, ${unnamed.b})`;
  throw refusal("invalid-input", "names", `does not cover the pair ${pair}. Give a name for every item.`);
}
function listRows(pairs, names) {
  checkNamed(pairs, names);
  const pairsOf = names.a.map(() => []);
  for (const pair of pairs) pairsOf[pair.a].push(pair);
  const paired = new Set(pairs.map(({ b }) => b));
  return [
    ...pairsOf.flatMap((own, a) => {
      const rows = own.map(({ b, confidence }) => ({ a, b, confidence: confidence ?? null }));
      return rows.length > 0 ? rows : [{ a, b: null, confidence: null }];
    }),
    ...[...names.b.keys()].filter((b) => !paired.has(b)).map((b) => ({ a: null, b, confidence: null }))
  ];
}

// web/files/pairs/decision-columns.ts
var DECISION = "decision";
var REJECTED = "rejected";
var CONFIRMED = "confirmed";
var REJECTED_HEADING = /^rejected( \d+)?$/;
var isPairList = (list = []) => Array.isArray(list) && list.every((pair) => pair?.length === 2);
var decisionsRule = rule(
  "{ known, forbidden }, as match() takes them",
  (value) => isRecord(value) && isPairList(value.known) && isPairList(value.forbidden)
);
function nameDecisions({ known = [], forbidden = [] }, names) {
  const named = (links) => {
    const pairs = links.map(([a, b]) => ({ a, b }));
    checkNamed(pairs, names);
    return pairs.map(({ a, b }) => ({ a: nameOf(a, names.a), b: nameOf(b, names.b) }));
  };
  return { known: named(known), forbidden: named(forbidden) };
}
function decisionColumns(decisions, names) {
  if (!decisions) return { headings: [], cellsOf: () => [] };
  const { known, forbidden } = nameDecisions(decisions, names);
  const confirmed = new Set(known.map(({ a, b }) => JSON.stringify([a, b])));
  const rejected = /* @__PURE__ */ new Map();
  for (const { a, b } of forbidden) rejected.set(a, [...rejected.get(a) ?? [], b]);
  const width = [...rejected.values()].reduce((most, { length }) => Math.max(most, length), 1);
  const across = (cell) => Array.from({ length: width }, (_, column) => cell(column));
  return {
    headings: [DECISION, ...across((column) => column === 0 ? REJECTED : `${REJECTED} ${column + 1}`)],
    cellsOf: ({ a, b }) => [
      confirmed.has(JSON.stringify([a, b])) ? CONFIRMED : "",
      ...across((column) => rejected.get(a)?.[column] ?? "")
    ]
  };
}
function readDecisionColumns(header, rows, cellAt) {
  const headings = header.map((heading) => heading.trim().toLowerCase());
  if (!headings.includes(DECISION) || !headings.includes(REJECTED)) return void 0;
  const known = [];
  const forbidden = /* @__PURE__ */ new Map();
  for (const [position, { row, a, b }] of rows.entries()) {
    const cells = headings.map((_, column) => cellAt(position, column));
    const forbid = (partner) => forbidden.set(JSON.stringify([a, partner]), { row, a, b: partner, forbidden: true, decided: true });
    const decision = cells[headings.indexOf(DECISION)]?.trim().toLowerCase();
    if (decision === CONFIRMED) known.push({ row, a, b, decided: true });
    else if (decision === REJECTED) forbid(b);
    else if (decision) {
      const remedy = `Write "${CONFIRMED}", "${REJECTED}" or nothing.`;
      throw new CksError13("invalid-input", `Row ${row} has the decision ${quote(decision)}. ${remedy}`);
    }
    for (const [column, cell] of cells.entries()) if (cell && REJECTED_HEADING.test(headings[column])) forbid(cell);
  }
  return [...known, ...forbidden.values()];
}

// web/files/pairs/joined.ts
var setsRule = rule(
  "the two sets that were matched, as { a, b }",
  (sets) => isRecord(sets) && isRecord(sets.a) && isRecord(sets.b)
);
function checkCovers(items, side, names) {
  if (Array.isArray(items) && items.length === names[side].length) return;
  const has = `does not have the ${names[side].length} items that names.${side} has`;
  throw refusal("invalid-option", `options.sets.${side}`, `${has}. Pass the sets that were matched, in their order.`);
}
function joinRecords(sets, names) {
  const columns = SIDES.flatMap((side) => {
    const set = sets?.[side];
    if (!set || !("records" in set)) return [];
    checkCovers(set.records, side, names);
    const headings = new Set(set.records.flatMap((record) => Object.keys(record)));
    return Array.from(headings, (heading) => ({ side, heading, records: set.records }));
  });
  const cellsOf3 = (row) => columns.map(({ side, heading, records }) => {
    const item = row[side];
    const cell = item !== null && Object.hasOwn(records[item], heading) ? records[item][heading] : null;
    return Number.isNaN(cell) ? null : cell ?? null;
  });
  return { headings: columns.map(({ side, heading }) => `${side}.${heading}`), cellsOf: cellsOf3 };
}

// web/files/pairs/format.ts
var CSV_DECIMALS = 4;
var OPTIONS = { format: oneOf("csv", "json"), sets: setsRule, decisions: decisionsRule };
async function formatPairs(result, names, options) {
  const { format, sets, decisions } = readSettings(options, "options", OPTIONS, "formatPairs()");
  const rows = listRows(result.pairs, names);
  const named = rows.map(({ a, b, confidence }) => ({ a: nameOf(a, names.a), b: nameOf(b, names.b), confidence }));
  if (format === "json") {
    const table = { ...JSON_FORMAT, pairs: named, reliable: result.reliable, report: result.report };
    return `${JSON.stringify({ ...table, decisions: decisions && nameDecisions(decisions, names) }, null, 2)}
`;
  }
  const joined = joinRecords(sets, names);
  const decided = decisionColumns(decisions, names);
  const header = [...HEADER, ...decided.headings];
  const lines = named.map(({ a, b, confidence }, index) => [
    a ?? "",
    b ?? "",
    confidence?.toFixed(CSV_DECIMALS) ?? "",
    ...decided.cellsOf({ a, b }),
    ...joined.cellsOf(rows[index]).map((cell) => String(cell ?? ""))
  ]);
  return writeCsv([[...header, ...joined.headings], ...lines], header.length);
}

// web/files/pairs/rows.ts
import { CksError as CksError14 } from "./browser.js";

// web/files/pairs/workbook-cells.ts
var SHEETS = { pairs: "pairs", decisions: "decisions", about: "about" };
var DECISION2 = { heading: "decision", known: "known", forbidden: "forbidden" };
var UNSAFE = /[^\t\n\x20-\x7e\xa0-\ud7ff\ue000-\ufdcf\ufdf0-\ufffc\u{10000}-\u{10ffff}]|_(?=x[\dA-Fa-f]{4})/gu;
var escapeCell = (text) => text.replace(UNSAFE, (unit) => `_x${unit.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}_`);

// web/files/pairs/rows.ts
var notPairs = (reason) => new CksError14("invalid-input", `The file is not a table of pairs: ${reason}`);
var noHeader = () => notPairs('it has no header row with the columns "a" and "b". Add one.');
async function readRows(bytes) {
  const sheets = await sheetsIfWorkbook(bytes);
  if (sheets) return readWorkbookRows(sheets);
  const text = await decodeText(bytes);
  return /^\s*[{[]/.test(text) ? readJsonRows(text) : readCsvRows(text);
}
function underHeadings(rows, headings) {
  for (const [position, header] of rows.entries()) {
    const columns = headings.map((heading) => header.cells.findIndex((cell) => sameHeading(cell, heading)));
    if (columns.includes(-1)) continue;
    return rows.slice(position + 1).map(({ number, cells }) => ({
      row: number,
      cells: columns.map((column) => isBlank(cells[column] ?? "") ? null : cells[column])
    }));
  }
  return void 0;
}
function checkVersion(version) {
  if (Number(version) === JSON_FORMAT.version) return;
  const versions = `version ${JSON.stringify(version)}, and this release reads version ${JSON_FORMAT.version}`;
  throw new CksError14("invalid-input", `The table of pairs has ${versions}. Update convex-kernelized-sorting.`);
}
function readWorkbookRows(sheets) {
  const named = (wanted) => sheets.find(({ name }) => sameHeading(name, wanted));
  const [about] = underHeadings(named(SHEETS.about)?.rows ?? [], Object.keys(JSON_FORMAT)) ?? [];
  if (about?.cells[0] === JSON_FORMAT.format) checkVersion(about.cells[1]);
  const decisions = named(SHEETS.decisions);
  if (decisions) return readDecisionSheet(decisions);
  for (const sheet of [named(SHEETS.pairs) ?? [], sheets].flat()) {
    const rows = underHeadings(sheet.rows, ["a", "b"]);
    if (rows) return rows.map(({ row, cells: [a, b] }) => ({ row, a, b }));
  }
  throw noHeader();
}
function readDecisionSheet(sheet) {
  const rows = underHeadings(sheet.rows, ["a", "b", DECISION2.heading]);
  if (!rows) throw notPairs(`its sheet "${sheet.name}" needs the columns "a", "b" and "${DECISION2.heading}".`);
  return rows.map(({ row, cells: [a, b, decision] }) => {
    const forbidden = sameHeading(decision ?? "", DECISION2.forbidden);
    if (forbidden || sameHeading(decision ?? "", DECISION2.known)) return { row, a, b, forbidden, decided: true };
    const remedy = `Write "${DECISION2.known}" or "${DECISION2.forbidden}".`;
    throw notPairs(`row ${row} of its sheet "${sheet.name}" has the decision ${quote(decision ?? "")}. ${remedy}`);
  });
}
async function readCsvRows(text) {
  const headerLine = /^(?=(.*[,;\t|])?[" ]*a[" ]*([,;\t|]|$))(?=(.*[,;\t|])?[" ]*b[" ]*([,;\t|]|$)).*/im.exec(text);
  const rows = headerLine ? await parseRows(text, await findDelimiter(headerLine[0]), createPace()) : [];
  const found = underHeadings(rows, ["a", "b"]);
  if (found) {
    const nameIn = (cell) => cell === null || isBlank(cell) ? null : unescapeName(cell);
    const pairs = found.map(({ row, cells: [a, b] }) => ({ row, a: nameIn(a), b: nameIn(b) }));
    const [header, ...body] = rows.slice(-found.length - 1);
    return readDecisionColumns(header.cells, pairs, (position, column) => nameIn(body[position].cells[column] ?? null)) ?? pairs;
  }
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
var OPTIONS2 = { pairing: oneOf("one-to-one", "many-to-one", "one-to-many"), decisionsOnly: oneOf(true, false) };
var SHARED_SIDE = { "one-to-one": void 0, "many-to-one": "b", "one-to-many": "a" };
async function parsePairs(file, names, options) {
  if (typeof file?.arrayBuffer !== "function") throw mustBe("invalid-input", "file", "a File or a Blob", file);
  const { pairing = "one-to-one", decisionsOnly } = readSettings(options, "options", OPTIONS2, "parsePairs()");
  const rows = await readRows(new Uint8Array(await file.arrayBuffer()));
  const find = { a: indexNames(names.a), b: indexNames(names.b) };
  const placedIn = { a: /* @__PURE__ */ new Map(), b: /* @__PURE__ */ new Map() };
  const knownIn = /* @__PURE__ */ new Map();
  const parsed = { known: [], forbidden: [], unplaced: [] };
  for (const row of rows) {
    if (decisionsOnly && !row.decided) continue;
    const [a, b] = [find.a(row.a), find.b(row.b)];
    if (a === void 0 || b === void 0) {
      const side2 = a === void 0 ? "a" : "b";
      const other = side2 === "a" ? "b" : "a";
      const hint = find[other](row[side2]) === void 0 ? "" : ` Set ${other.toUpperCase()} has: are the sets swapped?`;
      parsed.unplaced.push({ row: row.row, message: `Set ${side2.toUpperCase()} has no item "${row[side2]}".${hint}` });
      continue;
    }
    if (row.forbidden) {
      const keptIn = knownIn.get(`${a},${b}`);
      if (a === null || b === null) {
        parsed.unplaced.push({ row: row.row, message: "A forbidden pair needs two items." });
      } else if (keptIn) {
        parsed.unplaced.push({ row: row.row, message: `This forbidden pair is a known one in row ${keptIn.row}.` });
      } else parsed.forbidden.push([a, b]);
      continue;
    }
    const pair = { a, b };
    if (knownIn.has(`${a},${b}`)) continue;
    const side = SIDES.find((each) => {
      const earlier2 = pair[each] === null ? void 0 : placedIn[each].get(pair[each]);
      return earlier2 && (each !== SHARED_SIDE[pairing] || [a, b, earlier2.a, earlier2.b].includes(null));
    });
    const earlier = side && placedIn[side].get(pair[side]);
    if (side && earlier) {
      parsed.unplaced.push({ row: row.row, message: `"${row[side]}" is already in row ${earlier.row}.` });
    } else if (a !== null || b !== null) {
      for (const each of SIDES) placedIn[each].set(pair[each], row);
      knownIn.set(`${a},${b}`, row);
      parsed.known.push([a, b]);
    }
  }
  return parsed;
}
var loosen = (name) => name.normalize().replace(/\s+/g, " ").trim();
function indexNames(names) {
  const exact = new Map(names.map((name, index) => [evenLineEnds(name), index]));
  for (const [index, name] of names.entries()) exact.set(name, index);
  const loose = /* @__PURE__ */ new Map();
  for (const [index, key] of names.map(loosen).entries()) loose.set(key, loose.has(key) ? void 0 : index);
  return (name) => name === null ? null : exact.get(name) ?? loose.get(loosen(name));
}

// web/files/pairs/tmx.ts
import { CksError as CksError15 } from "./browser.js";
var TOOL_VERSION = "0.1.0";
var UNDETERMINED = "und";
var LANGUAGE_TAG = /^([a-z]{2,3}|[ix](?=-))(-[a-z\d]{1,8})*$/i;
var NOT_IN_XML = /[^\t\n\r\x20-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;
var ESCAPES = { "&": "&amp;", "<": "&lt;", ">": "&gt;", "\r": "&#13;" };
var OPTIONS3 = {
  sets: setsRule,
  languageA: languageRule(),
  languageB: languageRule()
};
function languageRule() {
  const isTag = (value) => typeof value === "string" && LANGUAGE_TAG.test(value);
  return rule("a language code, such as 'en' or 'pt-BR'", isTag);
}
async function formatTmx(result, names, options) {
  const { sets, languageA, languageB } = readSettings(options, "options", OPTIONS3, "formatTmx()");
  if (!sets) throw mustBe("invalid-option", "options.sets", setsRule.expected, sets);
  const languages = { a: languageA ?? UNDETERMINED, b: languageB ?? UNDETERMINED };
  const texts = { a: documentsOf(sets, "a", names), b: documentsOf(sets, "b", names) };
  checkNamed(result.pairs, names);
  const units = result.pairs.flatMap((pair) => [
    "    <tu>",
    ...pair.confidence === void 0 ? [] : [`      <prop type="x-confidence">${pair.confidence.toFixed(4)}</prop>`],
    ...SIDES.flatMap((side) => [
      `      <tuv xml:lang="${languages[side]}">`,
      `        <prop type="x-name">${asXml(names[side][pair[side]])}</prop>`,
      `        <seg>${asXml(texts[side][pair[side]])}</seg>`,
      "      </tuv>"
    ]),
    "    </tu>"
  ]);
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<tmx version="1.4">',
    `  <header creationtool="convex-kernelized-sorting" creationtoolversion="${TOOL_VERSION}" segtype="block" o-tmf="cks-pairs" adminlang="en" srclang="${languages.a}" datatype="plaintext"/>`,
    "  <body>",
    ...units,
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

// web/files/pairs/write-workbook.ts
var LONGEST_CELL = 32767;
var COLUMN_WIDTH = 24;
var OPTIONS4 = { sets: setsRule, decisions: decisionsRule };
async function formatWorkbook(result, names, options) {
  const { sets, decisions } = readSettings(options, "options", OPTIONS4, "formatWorkbook()");
  const joined = joinRecords(sets, names);
  const pairs = listRows(result.pairs, names).map((row) => [
    cellOf(nameOf(row.a, names.a)),
    cellOf(nameOf(row.b, names.b)),
    row.confidence === null ? null : { type: Number, value: Number(row.confidence.toFixed(4)), format: "0.0000" },
    ...joined.cellsOf(row).map(cellOf)
  ]);
  const sheets = [
    sheetOf(SHEETS.pairs, [...HEADER, ...joined.headings], pairs),
    ...decisions ? [sheetOf(SHEETS.decisions, ["a", "b", DECISION2.heading], decisionRows(decisions, names))] : [],
    sheetOf(SHEETS.about, Object.keys(JSON_FORMAT), [Object.values(JSON_FORMAT).map(cellOf)])
  ];
  const { default: write } = await library("write-excel-file", import("write-excel-file/universal"));
  return new Uint8Array(await (await write(sheets).toBlob()).arrayBuffer());
}
function decisionRows({ known = [], forbidden = [] }, names) {
  const rows = [
    ...known.map(([a, b]) => ({ a, b, decision: DECISION2.known })),
    ...forbidden.map(([a, b]) => ({ a, b, decision: DECISION2.forbidden }))
  ];
  checkNamed(rows, names);
  return rows.map(({ a, b, decision }) => [nameOf(a, names.a), nameOf(b, names.b), decision].map(cellOf));
}
function sheetOf(sheet, headings, rows) {
  const header = headings.map((heading) => ({ ...textCell(heading), fontWeight: "bold" }));
  return { sheet, data: [header, ...rows], stickyRowsCount: 1, columns: headings.map(() => ({ width: COLUMN_WIDTH })) };
}
function cellOf(value) {
  return value === null || typeof value === "string" ? textCell(value ?? "") : value;
}
function textCell(text) {
  checkLimit(`The cell ${quote(text)}`, text.length, "characters", LONGEST_CELL, "Write CSV, which has no such limit.");
  return { type: String, value: escapeCell(text), format: "@" };
}

// web/files/assemble.ts
import { CksError as CksError31 } from "./browser.js";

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
  const lastNumber = /* @__PURE__ */ new Map();
  return names.map((name) => {
    let number = (lastNumber.get(name) ?? 0) + 1;
    while (number > 1 && given.has(`${name} (${number})`)) number++;
    lastNumber.set(name, number);
    return number === 1 ? name : `${name} (${number})`;
  });
}

// web/files/common/formats.ts
var EXTENSIONS = {
  text: ["", "txt", "text", "md", "markdown"],
  html: ["html", "htm", "xhtml"],
  pdf: ["pdf"],
  docx: ["docx"],
  jsonl: ["jsonl", "ndjson"],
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

// web/files/companions.ts
var FOLDER_ENDINGS = "_files .files .fld -Dateien _fichiers _bestanden _file _archivos _arquivos _ficheiros -filer _filer _tiedostot _pliki _soubory _elemei _dosyalar _datoteke _fitxers _failid _fails _bylos _fajlovi _fitxategiak";
var PAGE_FOLDER = new RegExp(`(?:${FOLDER_ENDINGS.replaceAll(".", "\\.").replaceAll(" ", "|")})/`, "g");
var INDEX_NAME = /(^|\/)_?(index|metadata|manifest)\.\w+$/i;
var baseOf = (path) => path.slice(Math.max(path.lastIndexOf("/"), path.lastIndexOf("\\")) + 1);
var stemOf2 = (path) => path.replace(/\.[^./]*$/, "");
var comparable = (name) => baseOf(name.trim()).normalize().toLowerCase();
function withoutPageFolders(sources) {
  const pages = new Set(sources.filter(({ name }) => formatOf(name) === "html").map(({ name }) => stemOf2(name)));
  const folders = /* @__PURE__ */ new Set();
  const kept = sources.filter(({ name }) => {
    const ending = Array.from(name.matchAll(PAGE_FOLDER)).find(({ index }) => pages.has(name.slice(0, index)));
    if (ending) folders.add(name.slice(0, ending.index + ending[0].length - 1));
    return !ending;
  });
  const message = "It holds the parts of a saved page. To use its pictures, say that the set holds images.";
  return { sources: kept, skipped: Array.from(folders, (name) => ({ name, code: "companion", message })) };
}
function indexTest(documents) {
  const files = new Set(documents.map(comparable));
  const stems = new Set(Array.from(files, stemOf2));
  return (name, rowCount, rows) => {
    const isAsLong = documents.length > 1 && rowCount <= 2 * documents.length && documents.length <= 2 * rowCount;
    const namesFile = (cell) => files.has(comparable(cell)) || isAsLong && stems.has(comparable(cell));
    return isAsLong && INDEX_NAME.test(name) || 2 * rows.filter((row) => row.some(namesFile)).length > rows.length;
  };
}
var skippedIndex = (name) => ({
  name,
  code: "companion",
  message: "It lists the other files. To match its rows, read it by itself."
});

// web/files/read-file.ts
import { CksError as CksError30 } from "./browser.js";

// web/files/documents/docx.ts
var WRAPPERS = /<\/?w:(?:fldSimple|ruby|rubyBase|dir|bdo)(?:\s+[\w:]+\s*=\s*(?:"[^"]*"|'[^']*'))*\s*\/?>/g;
async function docxToHtml(bytes) {
  const unwrapped = await unwrapText(bytes);
  const { default: mammoth } = await library("mammoth", import("mammoth"));
  const input = { buffer: unwrapped, arrayBuffer: unwrapped.buffer };
  const convertImage = mammoth.images.imgElement(async () => ({ src: "" }));
  return (await mammoth.convertToHtml(input, { convertImage })).value;
}
async function unwrapText(docx) {
  const parts = (await listArchive(new Blob([docx]))).filter(({ name }) => /\.(xml|rels)$/i.test(name));
  const changed = /* @__PURE__ */ new Map();
  for (const { name, bytes } of parts.filter(({ name: name2 }) => /(document|notes)\d*\.xml$/i.test(name2))) {
    const xml = new TextDecoder().decode(await bytes());
    const plain = xml.replace(WRAPPERS, "");
    if (plain !== xml) changed.set(name, new TextEncoder().encode(plain));
  }
  if (changed.size === 0) return docx;
  const zip = await loadZip();
  const writer = new zip.ZipWriter(new zip.Uint8ArrayWriter(), { level: 0, useWebWorkers: false });
  for (const { name, bytes } of parts) {
    await writer.add(name, new zip.Uint8ArrayReader(changed.get(name) ?? await bytes()));
  }
  return new Uint8Array(await writer.close());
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
var CHUNK_LENGTH2 = 1e5;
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
        const hides = UNSEEN.has(tag) || "hidden" in attributes || HIDING_STYLE.test(attributes.style ?? "");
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
  for (let start = 0; start < html.length; start += CHUNK_LENGTH2) {
    parser.write(html.slice(start, start + CHUNK_LENGTH2));
    await pace();
  }
  parser.end();
  return parts.join("").replace(/ +/g, " ").replace(/ ?\n ?/g, "\n").replace(/\n{3,}/g, "\n\n").trim();
}

// web/files/documents/pdf.ts
import { CksError as CksError16 } from "./browser.js";

// web/sets/look-alikes.ts
var FIRST_RADICAL = 11904;
var IDEOGRAPHS = Array.from(
  "\u2E80\u5382\u4E5B\u4E5A\u4E59\u4EBB\u5182\u{20628}\u5200\u5202\u535C\u353E\u5C0F\u5C0F\u5140\u5C23\u5C22\u{21BC2}\u5DF3\u5E7A\u5F51\u5F50\u5FC4\u5FC3\u624C\u6535\u2E9A\u65E1\u65E5\u6708\u6B7A\u6BCD\u6C11\u6C35\u6C3A\u706C\u722B\u722B\u4E2C\u725B\u72AD\u738B\u{24D14}\u76EE\u793A\u793B\u{25AD7}\u7CF9\u7E9F\u7F53\u7F52\u34C1\u5197\u{2626B}\u7F8A\u{2634C}\u{2634B}\u8002\u8080\u807F\u8089\u{26951}\u8279\u8279\u8279\u864E\u8864\u8980\u897F\u89C1\u89D2\u{278B2}\u8BA0\u8D1D\u{27FB7}\u8F66\u8FB6\u8FB6\u8FB6\u9091\u9485\u9577\u9578\u957F\u95E8\u{28E0F}\u961D\u96E8\u9752\u97E6\u9875\u98CE\u98DE\u98DF\u{2967F}\u98E0\u9963\u{29810}\u9A6C\u9AA8\u9B3C\u9C7C\u9E1F\u5364\u9EA6\u9EC4\u9EFE\u6589\u9F50\u6B6F\u9F7F\u7ADC\u9F99\u9F9C\u4E80\u9F9F"
);
var RADICALS = /[\u2e80-\u2ef3\u2f00-\u2fd5]/g;
var foldRadicals = (text) => text.replace(RADICALS, (radical) => IDEOGRAPHS[radical.charCodeAt(0) - FIRST_RADICAL] ?? radical.normalize("NFKC"));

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
function spanOf({ transform: [a, b, c, d, x, y], width }) {
  const left = (a * x + b * y) / Math.hypot(a, b);
  return { left, right: left + width, em: Math.hypot(c, d) };
}
var isSpaced = (first, second) => Math.max(second.left - first.right, first.left - second.right) > NARROWEST_SPACE * second.em;
function findRuns(line) {
  const runs = [];
  for (const piece of line.filter(({ str }) => /[^\s\0]/.test(str))) {
    const span = spanOf(piece);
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
  return Array.from(classes.matchAll(pattern), (match) => texts.slice(match.index, match.index + match[0].length));
}
var mirror = (text) => Array.from(text, (sign) => MIRRORED[MIRRORED.indexOf(sign) ^ 1] ?? sign).reverse().join("");
function fromTheRight(texts) {
  return stretches(texts, /L(?:[LDSN]*[LD])?|D(?:N?[DL])*|./g).map((stretch) => classOf(stretch[0]) === "N" ? mirror(stretch[0]) : stretch.join("")).reverse().join("");
}
function fromTheLeft(texts) {
  return stretches(texts, /R(?:[RDSN]*R)?|./g).map((stretch) => stretch.length > 1 ? fromTheRight(stretch) : stretch[0]).join("");
}

// web/files/documents/pdf-ligatures.ts
var WORDS = new RegExp(`${RIGHT_TO_LEFT.source}+`, "gu");
var MOST_PASSED_LETTERS = 500;
var reversed = (text) => [...text].reverse().join("");
function mendLigatures(pieces, glyphs) {
  const letters = glyphs.map(
    (glyph) => typeof glyph === "number" ? "" : glyph.unicode.match(WORDS)?.join("") ?? ""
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
    const words = piece.str.match(WORDS) ?? [];
    const right = piece.dir === "rtl" ? words.reverse().map(mend) : words.map(mend).reverse();
    return { ...piece, str: piece.str.replace(WORDS, () => right.pop() ?? "") };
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
      throw new CksError16("encrypted", "It is protected by a password. Save a copy without one.");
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
    throw new CksError16("no-text", "It has no text, and may be a scan. Run text recognition (OCR) on it first.");
  }
  const text = engine.normalizeUnicode(pages.join("\n\n").trim());
  return foldRadicals(text.replace(PRESENTATION_FORMS, (forms) => forms.normalize("NFKC")));
}
async function characterMap(filename) {
  const map = (await library(PACKAGE, import("./pdf-character-maps.js"))).characterMaps.get(filename);
  if (map) return Uint8Array.from(atob(map), (byte) => byte.charCodeAt(0));
  throw new CksError16("unsupported", "Its fonts do not say which characters they draw. Save it as .txt or .docx.");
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
  return lines.map(inReadingOrder).join("\n");
}

// web/files/documents/split.ts
import { CksError as CksError17 } from "./browser.js";
function splitText(text, split) {
  if (isBlank(text)) throw new CksError17("empty", "It holds no text.");
  if (!split) return { items: [{ value: text }], skipped: [] };
  const parts = split === "line" ? text.split("\n") : text.trim().split(/\n\s*\n/);
  const items = parts.map((part, index) => ({ label: `${split} ${index + 1}`, value: part.trim() }));
  return { items: items.filter(({ value }) => value !== ""), skipped: [] };
}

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

// web/files/read-image.ts
async function readImage(source) {
  const bytes = await source.bytes();
  const isSvg = extensionOf(source.name) === "svg";
  const picture = await decodeImage(isSvg ? await withStatedSize(bytes) : bytes, isSvg);
  backWhiteShapes(picture);
  return picture;
}

// web/files/arrays/matrix-market.ts
import { CksError as CksError19 } from "./browser.js";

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
import { CksError as CksError18 } from "./browser.js";
function emptyArray(rows, cols) {
  if (rows * cols === 0) throw new CksError18("empty", "It holds no numbers.");
  checkLimit("It", rows * cols, "numbers, counting zeros", LIMITS.entries, "Use fewer rows or columns.");
  checkLimit("It", rows, "rows", LIMITS.sparseItems, "Split it into smaller sets.");
  return { rows, cols, data: new Float64Array(rows * cols) };
}
function checkSquare(rows, cols) {
  if (rows === cols) return;
  const shape = `${rows} rows and ${cols} columns of numbers`;
  throw new CksError18("invalid-table", `It has ${shape}, but a matrix must be square. Read features as vectors.`);
}
async function rowsOf({ rows, cols, data, names }, { as, pace }) {
  const isMatrix = as === "kernel" || as === "distances";
  if (isMatrix) checkSquare(rows, cols);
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
    if (isMatrix) throw new CksError18("invalid-table", `Its row ${row + 1} ${fault}`);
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
  if (!layout) throw new CksError19("unsupported", "Its first line does not announce a matrix of real numbers.");
  const [isDense, mirror2] = [layout === "array", MIRRORS[symmetry]];
  const lines = withoutComments(text);
  const size = lines.next().value?.words.map(Number) ?? [];
  if (size.length !== (isDense ? 2 : 3) || !size.every((count2) => Number.isInteger(count2) && count2 >= 0)) {
    throw new CksError19("invalid-table", "The line after its comments does not give the size of the matrix.");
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
      throw new CksError19("invalid-table", `Its line ${number} is not an entry of a matrix of ${rows} \xD7 ${cols}.`);
    }
    const value = field === "pattern" ? 1 : Number(words.at(-1));
    array.data[row * cols + column] += value;
    if (mirror2 && row !== column) array.data[column * cols + row] += mirror2 * value;
  }
  if (count === expected) return array;
  throw new CksError19("invalid-table", `It has ${count} entries, but announces ${expected}. It may be cut short.`);
}
function* withoutComments(text) {
  for (const line of splitLines(text)) if (!line.words[0].startsWith("%")) yield line;
}

// web/files/arrays/npy.ts
import { CksError as CksError20 } from "./browser.js";
var LONGEST_HEADER = 1e4;
var NUMBER_TYPE = /'descr'\s*:\s*'([<>|])(b1|[iu][1248]|f[248])'/;
async function parseNpy(bytes, pace) {
  const { parse } = await library("npyjs", import("npyjs"));
  const { data, shape, fortranOrder } = parse(littleEndian(bytes));
  const [rows = 0, ...axes] = shape;
  const cols = axes.reduce((product, length) => product * length, 1);
  const values = data;
  if (!(values.length >= rows * cols)) {
    throw new CksError20("unreadable", `It is cut short: it has ${values.length} of its ${rows * cols} numbers.`);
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
    throw new CksError20("unreadable", "It is not a NumPy array. Save it with numpy.save.");
  const type = NUMBER_TYPE.exec(head);
  if (!type) {
    throw new CksError20("unsupported", "It holds objects, text or complex numbers. Save it as an array of floats.");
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
import { CksError as CksError21 } from "./browser.js";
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
      throw new CksError21("invalid-table", `${fault} Correct it, or delete that line.`);
    }
    for (let column = 0; column < cols; column++)
      array.data[names.length * cols + column] = Number(words[start + column]);
    names.push(words.slice(0, start).join(" "));
  }
  return { ...array, rows: names.length, names };
}

// web/files/arrays/read-array.ts
async function readNpy(bytes, reading) {
  return rowsOf(await parseNpy(bytes, reading.pace), reading);
}
async function readArrayText(text, isArray, reading) {
  if (isMatrixMarket(text)) return rowsOf(await parseMatrixMarket(text, reading.pace), reading);
  return isArray || statedWidth(text) ? rowsOf(await parseWordVectors(text, reading.pace), reading) : void 0;
}

// web/files/tables/choices.ts
import { CksError as CksError22 } from "./browser.js";

// web/files/tables/ids.ts
var INDEX_HEADING = /^(|#|index|row|unnamed: 0)$/i;
var NUMBERING_HEADING = /(^|[ _.-])(sku|ean|isbn|upc|gtin|pk|idx|no|nr|number|key|code)\.?$|(nummer|nr\.?)$/i;
var cellsOf = (rows, { index }) => rows.map(({ cells }) => cells[index]?.trim() ?? "");
var isUnique = (rows, column) => new Set(cellsOf(rows, column)).size === rows.length;
function findId({ header, rows, columns }) {
  if (!header) return void 0;
  const headed = (isHeading) => columns.filter(({ index, holds }) => holds !== "nothing" && isHeading(header[index]));
  return headed(isIdHeading)[0] ?? headed(isQualifiedIdHeading).find((column) => isUnique(rows, column));
}
function findIdColumns(table) {
  const { header, columns, chosen } = table;
  const counters = columns.slice(0, 1).filter(({ holds }) => header && holds !== "nothing" && INDEX_HEADING.test(header[0]));
  const found = [chosen?.id || void 0, findId(table), ...counters];
  return [...new Set(found.filter((column) => column !== void 0))];
}
function findCodeColumns({ header, rows, columns }) {
  return columns.filter(
    (column) => column.holds === "numbers" && NUMBERING_HEADING.test(header?.[column.index].replace(/([a-z])([A-Z])/g, "$1 $2") ?? "") && cellsOf(rows, column).every((cell) => /^\d+$/.test(cell)) && isUnique(rows, column)
  );
}
function findHeadedNames({ header }, among) {
  const filled2 = among.filter(({ holds }) => holds !== "nothing" && holds !== "lists");
  const isHeaded = ({ index }) => header !== void 0 && isNameHeading(header[index]);
  return filled2.find((column) => isHeaded(column) && (column.index === 0 || column.holds !== "numbers")) ?? filled2.find(({ index }) => index === 0 && header?.[0] === "") ?? filled2.find(isHeaded);
}
function findNameColumn(table, among) {
  const { header, rows } = table;
  const headed = findHeadedNames(table, among);
  const labels = among.find(({ holds }) => holds === "labels");
  const names = headed ?? labels;
  const heading = (names && header?.[names.index]) ?? "";
  const isPosition = names?.holds === "numbers" && INDEX_HEADING.test(heading);
  const isClass = names && (/^label$/i.test(heading) || !isUnique(rows, names));
  if (headed && !isPosition && !isClass) return headed;
  const rivals = [findId(table), ...names && !isClass ? [] : findCodeColumns(table)];
  if (isClass && names.holds === "numbers") rivals.push(labels);
  return rivals.find((id) => id && among.includes(id) && (!names || isUnique(rows, id))) ?? names;
}
function labelOf(row, position, names) {
  return names && row.cells[names.index]?.trim() || `item ${position + 1}`;
}

// web/files/tables/choices.ts
var PREVIEW = { rows: 5, characters: 200 };
var MOST_LISTED = 30;
var nameColumns = (header) => makeUnique(header.map((heading, index) => heading || `column ${index + 1}`));
var headingsOf = ({ header, columns }) => nameColumns(header ?? columns.map(() => ""));
var indexOf = (headings, name) => headings.includes(name) ? headings.indexOf(name) : headings.findIndex((heading) => sameHeading(heading, name));
var chosenNames = ({ column, columns = [], idColumn }) => [column, idColumn, ...columns].filter((name) => typeof name === "string");
var namesChosenColumns = (cells, reading) => chosenNames(reading).some((name) => indexOf(cells, name) >= 0);
function listHeadings(table) {
  const headings = headingsOf(table);
  return headings.slice(0, MOST_LISTED).map(quote).join(", ") + (headings.length > MOST_LISTED ? " and more" : "");
}
function withChoices(table, { column, columns, idColumn }) {
  const headings = headingsOf(table);
  const find = (name, option) => {
    const found = table.columns[indexOf(headings, name)];
    if (found) return found;
    const remedy = `Set the option "${option}" to one of: ${listHeadings(table)}.`;
    throw new CksError22(
      option === "column" ? "no-text" : "invalid-option",
      `It has no column ${quote(name)}. ${remedy}`
    );
  };
  const used = column === void 0 ? columns?.map((name) => find(name, "columns")) : [find(column, "column")];
  const id = idColumn === void 0 || idColumn === false ? idColumn : find(idColumn, "idColumn");
  return { ...table, chosen: { used: used && [...new Set(used)], id } };
}
function namesAmong(table, taken = table.chosen?.used ?? []) {
  const id = table.chosen?.id;
  if (id !== void 0) return id || void 0;
  const spoken = new Set(taken);
  return findNameColumn(
    table,
    table.columns.filter((column) => !spoken.has(column))
  );
}
var besideChosenId = ({ columns, chosen }) => columns.filter((column) => column !== chosen?.id);
function summarise(table, names, used) {
  const headings = headingsOf(table);
  const preview = table.rows.slice(0, PREVIEW.rows).map(({ cells }) => headings.map((_, index) => cells[index]?.trim().slice(0, PREVIEW.characters) ?? ""));
  const idColumn = names ? headings[names.index] : null;
  return { table: { headings, idColumn, columns: used.map(({ index }) => headings[index]), preview } };
}
function unusedColumns(table, spent) {
  if (table.chosen?.used && table.chosen.used.length > 1) return [];
  const known = /* @__PURE__ */ new Set([...spent, ...findIdColumns(table)]);
  const headings = headingsOf(table);
  return table.columns.filter((column) => column.holds !== "nothing" && !known.has(column)).map(({ index }) => headings[index]);
}

// web/files/tables/gettext.ts
import { CksError as CksError23 } from "./browser.js";
var HEADER3 = ["msgid", "msgstr"];
var HEADER_BYTES = 8192;
var DECLARED_CHARSET = /^"Content-Type:.*charset=(?!CHARSET)([\w-]+)/m;
async function parseCatalogue(bytes, reading) {
  const declared = DECLARED_CHARSET.exec(new TextDecoder().decode(bytes.subarray(0, HEADER_BYTES)))?.[1];
  const text = await decodeText(bytes, reading.encoding ?? declared);
  const { parsePo } = await library("pofile-ts", import("pofile-ts"));
  const messages = parsePo(`msgid ""
msgstr ""

${currentMessages(text)}`).items;
  if (messages.length === 0) throw new CksError23("empty", "It holds no messages.");
  const rows = messages.map(
    ({ msgid, msgstr }, at) => new Row([msgid, [...new Set(msgstr)].join("\n")], at + 1, "message")
  );
  const table = withChoices(
    { delimiter: ",", header: HEADER3, rows, columns: describeColumns(rows, 2), skipped: [] },
    reading
  );
  const [source, translation] = table.columns;
  const isTemplate = rows.every(({ cells }) => isBlank(cells[1]));
  const chosen = table.chosen;
  return { ...table, chosen: { id: chosen?.id ?? source, used: chosen?.used ?? [isTemplate ? source : translation] } };
}
var currentMessages = (text) => text.replace(/^#~.*/gm, "").replace(/^msgid ""\s*\nmsgstr ".*\n(?:".*\n)*/m, "");

// web/files/tables/embedding-column.ts
var EMBEDDING_HEADING = /emb|vec|features?$|(^|\.)values$/i;
var LEAST_DIMENSIONS = 6;
function findEmbedding(table) {
  const columns = besideChosenId(table);
  const sample = table.rows.slice(0, SAMPLE_ROWS2);
  const lengthsOf = ({ index }) => sample.map(({ cells }) => parseList(cells[index] ?? "").length).filter(Boolean);
  const lists = columns.filter(({ holds }) => holds === "lists");
  const isAlone = columns.length - lists.length <= (table.header?.[0] === "" ? 2 : 1);
  return lists.find(({ index }) => EMBEDDING_HEADING.test(table.header?.[index] ?? "")) ?? lists.find((column) => {
    const lengths = lengthsOf(column);
    return lengths.every((length) => length === lengths[0]) && (isAlone || lengths[0] >= LEAST_DIMENSIONS);
  });
}

// web/files/tables/text-column.ts
import { CksError as CksError24 } from "./browser.js";
function readTextColumn(table) {
  const used = table.chosen?.used ?? [findTextColumn(table)];
  const names = namesAmong(table, used);
  const contents = {
    items: [],
    skipped: [],
    unusedColumns: unusedColumns(table, [...used, names]),
    ...summarise(table, names, used)
  };
  for (const [position, row] of table.rows.entries()) {
    const parts = used.map(({ index }) => row.cells[index]?.trim() ?? "");
    const value = parts.filter(Boolean).join("\n");
    if (value === "") contents.skipped.push(row.skip("It holds no text.", "empty"));
    else contents.items.push({ label: labelOf(row, position, names), value });
  }
  return contents;
}
function textCandidates(table) {
  const { header } = table;
  const columns = besideChosenId(table);
  const wordy = columns.filter(isWordy);
  const claims = [
    columns.filter(({ index }) => header && isTextHeading(header[index])),
    wordy.filter(({ holds }) => holds === "prose"),
    wordy.filter(({ index }) => header && !isNameHeading(header[index])),
    header ? wordy : []
  ];
  return claims.find((found) => found.length > 0) ?? [];
}
function findTextColumn(table) {
  const candidates = textCandidates(table);
  if (candidates.length === 1) return candidates[0];
  if (!besideChosenId(table).some(isWordy)) throw new CksError24("no-text", "It has no column of text.");
  const remedy = table.header ? `Set the option "column" to one of: ${listHeadings(table)}.` : 'Add a header row, with "text" above that column.';
  throw new CksError24("ambiguous", `It is not clear which column holds the text. ${remedy}`);
}

// web/files/tables/kind.ts
var MOST_EDGE_NUMBERS = 3;
var MOST_ATTRIBUTES = 12;
var PRICE_HEADING = /\b(price|cost)/i;
var COORDINATE_HEADING = /^(\p{L}?|.*\d)$/u;
function kindOfTable(table) {
  if (table.chosen?.used) return kindOfChosen(table, table.chosen.used);
  if (holdsEmbeddings(table)) return "numbers";
  if (!isNumeric(table)) return kindOfTexts(table);
  if (listsEdges(table) && !hasEndsAsFeatures(table)) return "graph";
  return isCatalogue(table) ? "records" : "numbers";
}
function kindOfLines(table) {
  const { header = [], chosen } = table;
  const isId = ({ index }) => isIdHeading(header[index]) || isQualifiedIdHeading(header[index]);
  const others = besideChosenId(table).filter((column) => !isId(column));
  const numbers = others.filter(({ holds }) => holds === "numbers");
  const arePoints = numbers.length > 1 && numbers.every(({ index }) => COORDINATE_HEADING.test(header[index]));
  const hasWords = others.some(({ holds }) => holds === "prose" || holds === "labels" && !arePoints);
  if (chosen?.used || holdsEmbeddings(table)) return kindOfTable(table);
  if (hasWords || header.some(isTextHeading)) return kindOfTexts(table);
  return listsEdges(table) ? "graph" : kindOfTable(table);
}
function kindOfChosen({ header, rows, columns }, used) {
  const edges = findEdgeColumns(used.map(({ index }) => header?.[index] ?? ""));
  if (edges && used.length === (edges.weight === void 0 ? 2 : 3) && listsEdges({ header, rows, columns }))
    return "graph";
  if (used.every(({ holds }) => holds === "numbers" || holds === "lists")) return "numbers";
  return used.length === 1 ? "documents" : "records";
}
function holdsEmbeddings(table) {
  const isText = ({ index, holds }) => holds === "prose" || isTextHeading(table.header?.[index] ?? "");
  return findEmbedding(table) !== void 0 && besideNames(table).filter(isText).length !== 1;
}
function isNumeric(table) {
  const { header } = table;
  const isText = ({ index, holds }) => holds !== "numbers" && isTextHeading(header?.[index] ?? "");
  if (besideChosenId(table).some(isText)) return false;
  const others = besideNames(table);
  const count = (holds) => others.filter((each) => each.holds === holds).length;
  const ids = count("prose") > 0 ? findIdColumns(table).filter((id) => id.holds === "numbers" && others.includes(id)) : [];
  return count("numbers") - ids.length > count("prose");
}
function kindOfTexts(table) {
  if (textCandidates(table).length === 1) return "documents";
  if (listsEdges(table)) return "graph";
  return besideChosenId(table).filter(isWordy).length > 1 ? "records" : "documents";
}
function listsEdges({ header, rows, columns }) {
  const ends = findEdgeColumns(header)?.ends;
  if (!header || !ends) return false;
  const others = columns.filter(({ index }) => !ends.includes(index));
  if (others.some(({ index, holds }) => holds === "prose" || isTextHeading(header[index]))) return false;
  if (others.filter(({ holds }) => holds === "numbers").length > MOST_EDGE_NUMBERS) return false;
  if (ends.every((index) => columns[index].holds !== "prose")) return true;
  return recur(cellsOf2(rows, ends));
}
function hasEndsAsFeatures({ header, rows, columns }) {
  const ends = findEdgeColumns(header)?.ends ?? [];
  const numeric = ends.filter((index) => columns[index].holds === "numbers");
  if (numeric.length < ends.length) return numeric.length > 0;
  const nodes = cellsOf2(rows, ends);
  const isNamed = header?.some((heading) => sameHeading(heading, "name"));
  return isNamed || !recur(nodes) || nodes.some((cell) => /[.,]\d*[1-9]/.test(cell));
}
function isCatalogue(table) {
  const { header, rows } = table;
  const ids = findIdColumns(table);
  const others = besideNames(table);
  const features = others.filter((column) => column.holds === "numbers" && !ids.includes(column));
  if (features.length === 0) return table.columns.some(isWordy);
  const headingOf = ({ index }) => header?.[index] ?? "";
  const hasPrice = features.some((column) => PRICE_HEADING.test(headingOf(column)));
  const words = others.filter(isWordy);
  const telling = words.filter((column) => !ids.includes(column) && !recur(cellsOf2(rows, [column.index])));
  if (features.length === 1) return (hasPrice ? words : telling).length > 0;
  if (features.length > MOST_ATTRIBUTES || features.every((column) => COORDINATE_HEADING.test(headingOf(column))))
    return false;
  const names = namesAmong(table);
  const described = [...words, ...names && isWordy(names) ? [names] : []];
  if (described.some((column) => isDescriptionHeading(headingOf(column)) && !recur(cellsOf2(rows, [column.index]))))
    return true;
  return telling.some((column) => hasPrice || column.holds === "prose" && (names || holdsSentences(rows, column)));
}
function holdsSentences(rows, { index }) {
  const cells = cellsOf2(rows.slice(0, SAMPLE_ROWS2), [index]);
  return cells.join(" ").split(" ").length >= 6 * cells.length;
}
function besideNames(table) {
  const names = namesAmong(table);
  return table.columns.filter((column) => column !== names);
}
var cellsOf2 = (rows, indices) => rows.flatMap(({ cells }) => indices.map((index) => cells[index]?.trim() ?? ""));
var recur = (cells) => new Set(cells).size <= 0.75 * cells.length;

// web/files/tables/edges.ts
import { CksError as CksError25 } from "./browser.js";

// web/files/tables/direction.ts
var LEAST_TWO_WAY_SHARE = 0.1;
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

// web/files/tables/header.ts
var LONGEST_HEADING = 40;
var MOST_TITLES = 12;
var UNIT = /^\s*([[(].*[\])]|\S{0,3})\s*$/;
var countKnown = ({ cells }) => new Set(cells.filter(isKnownHeading)).size + (findEdgeColumns(cells) === void 0 ? 0 : 2);
function findStart(rows, usualWidth, reading) {
  const first = rows.findIndex((row, at) => !isTitle(row, rows[at + 1], usualWidth));
  let start = Math.max(first, 0);
  for (let at = start + 1; at < Math.min(rows.length - 1, first + MOST_TITLES); at++) {
    if (rows[at - 1].width > Math.max(2, usualWidth - 1) || namesChosenColumns(rows[start].cells, reading)) break;
    if (isBetterHeader(rows[at], rows[start], rows.slice(at + 1, at + SAMPLE_ROWS2), usualWidth)) start = at;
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
var countsRows = (rows) => rows.every(({ cells }, at) => cells[0] === String(at + 1));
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
  const columns = describeColumns(below, usualWidth);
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
  const countsUp = cells.length > 1 && cells.every((cell, at) => isYear(cell) && Number(cell) === Number(cells[0]) + at);
  return countsUp && !isNumeral(corner) && below.every((row) => !row.cells.slice(1).every(isYear));
}
function lacksCorner({ cells }, below, usualWidth) {
  if (usualWidth < 3 || cells.length !== usualWidth - 1 || cells.some(isNumeral)) return false;
  return !isNameHeading(cells[0]) || countsRows(below) && below.every(({ cells: cells2 }) => !isNumeral(cells2[1] ?? ""));
}
function isEdge(cells, below) {
  const ends = cells.slice(0, 2);
  const recurs = below.some((row) => row.cells.slice(0, 2).some((cell) => ends.includes(cell.trim())));
  return recurs || cells.some(isNumeral);
}
function isHeader(cells, below, reading) {
  const { as } = reading;
  if (findEdgeColumns(cells) || namesChosenColumns(cells, reading)) return true;
  if (as === "graph") return !isEdge(cells, below);
  if (cells.some(isTextHeading) || isNameHeading(cells[0])) return true;
  const columns = describeColumns(below, cells.length);
  const above = (holds) => columns.filter((each) => each.holds === holds).map(({ index }) => cells[index]);
  const [aboveNumbers, aboveProse, aboveLists] = [above("numbers"), above("prose"), above("lists")];
  if (aboveLists.length > 0) return !aboveLists.some((cell) => isList2(cell) || isMissing(cell));
  if (aboveNumbers.length === 0) {
    const isHeading = (cell) => cell.length <= LONGEST_HEADING && /^[\p{L}\p{M}\d_()-]+( \S+)?$/u.test(cell);
    return aboveProse.length > 0 && aboveProse.every(isHeading);
  }
  if (!aboveNumbers.some(isNumeral)) return !aboveNumbers.every(isMissing);
  if (as === "kernel" || as === "distances") return cells[0] === "" || below.length === cells.filter(isNumeral).length;
  if (cells[0] === "" && columns[0].holds === "labels") return true;
  if (headsYears(cells, below)) return true;
  const numerals = aboveNumbers.filter(isNumeral);
  const countsUp = numerals.length > 1 && numerals.every((cell, index) => cell === String(Number(numerals[0]) + index));
  const isFraction2 = (cell) => /[.,]\d/.test(cell) && isNumeral(cell);
  const startsCount = numerals[0] === "0" || /^\d{4}$/.test(numerals[0]);
  const isNamed = cells[0] === "" || cells.some(isNameHeading);
  return countsUp && startsCount && (isNamed || below.every((row) => row.cells.some(isFraction2)));
}
var UNITS_MESSAGE = "It holds only units.";
var holdsUnits = ({ cells }, columns) => cells.every((cell, index) => isBlank(cell) || columns[index].holds === "numbers" && !/\d/.test(cell));

// web/files/tables/edges.ts
async function readEdges(table, { directed, pace }) {
  const { header, columns, chosen, delimiter } = table;
  const units = table.rows.slice(0, 1).filter((row) => table.rows.length > 1 && holdsUnits(row, columns));
  const rows = table.rows.slice(units.length);
  const { ends, weight } = chosen?.used ? inOrder(chosen.used) : findEdgeColumns(header) ?? byPosition(table);
  const isFilled = (index) => rows.some(({ cells }) => !isBlank(cells[index] ?? ""));
  const weights = weight !== void 0 && isFilled(weight) ? weight : void 0;
  const mark = await findDecimalMark(rows, weights === void 0 ? [] : [weights], delimiter, pace);
  const badCell = ({ place, cells }, index, expected) => {
    const found = isBlank(cells[index] ?? "") ? "nothing" : quote(cells[index]);
    const fault = `Its ${place} has ${found} in ${columnName(header, index)}, where ${expected} belongs.`;
    return new CksError25("invalid-table", `${fault} Correct it, or delete that edge.`);
  };
  const nodes = /* @__PURE__ */ new Map();
  function nodeIn(row, index) {
    const name = row.cells[index]?.trim().normalize();
    if (!name) throw badCell(row, index, "a node's name");
    const node = nodes.get(name) ?? nodes.size;
    nodes.set(name, node);
    return node;
  }
  function weightIn(row, index) {
    const value = parseNumber(row.cells[index] ?? "", mark);
    if (value >= 0 && value < Infinity) return value;
    throw badCell(row, index, "a weight of 0 or more");
  }
  const edges = [];
  for (const row of rows) {
    await pace();
    const [from, to] = ends.map((index) => nodeIn(row, index));
    edges.push(weights === void 0 ? [from, to] : [from, to, weightIn(row, weights)]);
  }
  const message = 'An edge has only a source, a target and a weight. If this is the weight, head it "weight".';
  const unused = chosen?.used ? [] : columns.filter(({ index }) => !ends.includes(index) && index !== weight && isFilled(index));
  return {
    items: Array.from(nodes.keys(), (label) => ({ label, value: null })),
    ...summarise(
      table,
      void 0,
      [...ends, weights].flatMap((index) => index === void 0 ? [] : [columns[index]])
    ),
    edges,
    directed: directed ?? seemsDirected(edges, nodes.size),
    skipped: [
      ...units.map((row) => row.skip(UNITS_MESSAGE)),
      ...unused.map(({ index }) => ({ name: columnName(header, index), code: "invalid-column", message }))
    ]
  };
}
function inOrder(used) {
  const [from, to, weight] = used.map(({ index }) => index);
  if (used.length === 2 || used.length === 3) return { ends: [from, to], weight };
  throw new CksError25(
    "invalid-option",
    'For a graph, the option "columns" names the source, the target and any weight.'
  );
}
function byPosition({ columns }) {
  if (columns.length === 2) return { ends: [0, 1] };
  if (columns.length === 3 && columns[2].holds === "numbers") return { ends: [0, 1], weight: 2 };
  const remedy = 'Head two columns "source" and "target", and any weights "weight".';
  throw new CksError25("invalid-table", `It is not clear which columns hold the ends of each edge. ${remedy}`);
}

// web/files/tables/number-rows.ts
import { CksError as CksError26 } from "./browser.js";

// web/files/tables/footer.ts
var MOST_FOOTER_ROWS = 12;
var SUMS = "sum|summe|gesamt(?:summe|ergebnis)?|insgesamt|somme|suma|somma|totale|totaal|\u0438\u0442\u043E\u0433\u043E|\u0432\u0441\u0435\u0433\u043E|\u5408\u8A08|\u5408\u8BA1|\u603B\u8BA1|\uCD1D\uACC4|\uD569\uACC4";
var MEANS = "average|avg|mean|mittelwert|durchschnitt|moyenne|promedio|gemiddelde?|m\xE9dia|\u0441\u0440\u0435\u0434\u043D\u0435\u0435|\u5E73\u5747[\u503C\u5024]?|\uD3C9\uADE0";
var SPREADS = "median|minimum|maximum|std|st\\.? ?dev|std\\.? dev|standard deviation|variance";
var TOTAL = /^(grand |sub-?)?totals?:?$/i;
var SUMMARY = new RegExp(`^(overall |column )?(${SUMS}|${MEANS}|${SPREADS})s?[.:]?$`, "iu");
var MAYBE_SUMMARY = new RegExp(
  `^$|(^|\\s)(total|overall|all|media|min|max|count|n|sd|${SUMS}|${MEANS}|${SPREADS})s?([\\s.:]|$)`,
  "iu"
);
var NOTE = /^\s*([#*(©]|```|(notes?|sources?|quelle)\s*:|(generated|exported|printed) (on|at|by)\b)/i;
var SUMMARY_MESSAGE = "It sums up the other rows. Rename it to keep it.";
var isTotal = (cell) => TOTAL.test(cell.trim());
function splitFooter(rows, header, width) {
  const limit = Math.max(1, rows.length - MOST_FOOTER_ROWS);
  let start = rows.length;
  while (start > limit && (labelOf2(rows[start - 1]) !== void 0 || rows[start - 1].width === 1)) {
    const row = rows[start - 1];
    if (row.width > 1 && !MAYBE_SUMMARY.test(labelOf2(row) ?? "") && !isTotal(row.cells[0])) break;
    start--;
  }
  const isWide = start > 0 && width > 1 && rows.slice(0, start).every((row) => row.width > 1);
  const opensFooter = (at) => {
    const row = rows[at];
    if (row.width > 1) return isSummary(row, rows.slice(0, at), header);
    return isWide && (NOTE.test(row.cells[0]) || row.number > rows[at - 1].number + 1);
  };
  while (start < rows.length && !opensFooter(start)) start++;
  const message = (row) => row.width > 1 ? SUMMARY_MESSAGE : "It is a note below the table.";
  return { rows: rows.slice(0, start), skipped: rows.slice(start).map((row) => row.skip(message(row))) };
}
function labelOf2({ cells }) {
  const filled2 = cells.filter((cell) => !isMissing(cell));
  const isFigure = (cell) => isNumeral(cell.replace(/[\p{Sc}%]/gu, ""));
  if (!filled2.slice(1).every(isFigure) || !filled2.some(isFigure)) return void 0;
  return isFigure(filled2[0]) ? "" : filled2[0].trim();
}
function isSummary(row, items, header) {
  const label = labelOf2(row) ?? "";
  if (label === "") {
    const lacksName = isBlank(row.cells[0]) && items.every(({ cells }) => !isBlank(cells[0]));
    return lacksName && isComputed(row, items);
  }
  const index = row.cells.findIndex((cell) => cell.trim() === label);
  const isText = isTextHeading(header?.[index] ?? "") || describeColumns(items, index + 1)[index].holds === "prose";
  const isLowerCase = label === label.toLowerCase() && label !== label.toUpperCase();
  const isPlain = isTotal(label) || SUMMARY.test(label) && !isLowerCase;
  return isPlain && (!isText || row.cells.some(isBlank)) || isComputed(row, items);
}
function isComputed({ cells }, items) {
  if (items.length < 3) return false;
  const columns = cells.flatMap((cell, index) => {
    if (!isNumeral(cell)) return [];
    const mark = [cell, items[0].cells[index] ?? ""].some((each) => /,(\d\d?|\d{4,})$/.test(each)) ? "," : ".";
    const values = items.map((item) => parseNumber(item.cells[index] ?? "", mark)).filter(Number.isFinite);
    const value = parseNumber(cell, mark);
    const rounding = 0.5 / 10 ** (cell.trim().split(mark)[1]?.length ?? 0) + 1e-9 * Math.abs(value);
    const sum = values.reduce((total, each) => total + each, 0);
    const extremes = [Math.min, Math.max].map((pick) => values.reduce((best, each) => pick(best, each), values[0]));
    return [[sum, sum / values.length, ...extremes, values.length].map((each) => Math.abs(each - value) <= rounding)];
  });
  const statistics = columns.length > 1 ? [0, 1, 2, 3, 4] : [0, 1];
  return columns.length > 0 && statistics.some((statistic) => columns.every((agrees) => agrees[statistic]));
}

// web/files/tables/number-rows.ts
async function readNumberRows(table, { as, pace }) {
  const { header, columns, chosen, delimiter } = table;
  const isMatrix = as === "kernel" || as === "distances";
  const longNames = chosen?.id === void 0 ? columns.find(({ holds }) => holds === "prose") : void 0;
  const names = namesAmong(table) ?? longNames;
  const features = chosen?.used ?? findFeatures(table, names, isMatrix);
  if (features.length === 0) throw new CksError26("invalid-table", "It has no column of numbers.");
  const contents = {
    items: [],
    skipped: chosen?.used ? [] : columnsLeftOut(table, /* @__PURE__ */ new Set([names, ...features])),
    unusedColumns: unusedColumns(table, [names, ...features]),
    ...summarise(table, names, features)
  };
  const rows = [...table.rows];
  const last = rows[rows.length - 1];
  if (isTotal(last.cells[names?.index ?? 0] ?? "")) {
    rows.pop();
    contents.skipped.push(last.skip(SUMMARY_MESSAGE));
  }
  const plain = features.filter(({ holds }) => holds !== "lists").map(({ index }) => index);
  const readRow = rowReader(table, features, await findDecimalMark(rows, plain, delimiter, pace));
  for (const [position, row] of rows.entries()) {
    await pace();
    const value = readRow(row);
    if (typeof value === "string") {
      if (isMatrix) throw new CksError26("invalid-table", `Its ${row.place} ${value}`);
      contents.skipped.push(row.skip(`It ${value}`));
      continue;
    }
    const heading = isMatrix && !names && plain.length > 0 && header?.[plain[position]];
    contents.items.push({ label: heading || labelOf(row, position, names), value });
  }
  if (isMatrix)
    checkMatrix(
      contents,
      plain.map((index) => header?.[index])
    );
  return contents;
}
function findFeatures(table, names, isMatrix) {
  const embedding = findEmbedding(table);
  if (embedding) return [embedding];
  const ids = /* @__PURE__ */ new Set([
    names,
    ...isMatrix ? [] : [findHeadedNames(table, table.columns), ...findIdColumns(table), ...findCodeColumns(table)]
  ]);
  const others = besideChosenId(table).filter((column) => !ids.has(column));
  const numbers = others.filter(({ holds }) => holds === "numbers");
  return numbers.length > 0 ? numbers : others.filter(({ holds }) => holds === "lists");
}
function columnsLeftOut({ header, rows, columns }, used) {
  const exists = ({ index }) => header?.[index] || rows.some(({ cells }) => !isBlank(cells[index] ?? ""));
  return columns.filter((column) => !used.has(column) && exists(column)).map(({ index, holds }) => ({
    name: columnName(header, index),
    code: "invalid-column",
    message: holds === "numbers" || holds === "lists" ? 'Its numbers are not taken for features. To use them, name it in the option "columns".' : "It does not hold numbers."
  }));
}
function rowReader({ header, rows }, features, mark) {
  const usualLength = (index) => commonest(
    rows.slice(0, SAMPLE_ROWS2).map(({ cells }) => parseList(cells[index] ?? "").length).filter(Boolean)
  ) ?? 2;
  const lengths = features.map(({ index, holds }) => holds === "lists" ? usualLength(index) : 1);
  const width = lengths.reduce((sum, length) => sum + length, 0);
  checkTableSize(rows.length, rows.length * width);
  return ({ cells }) => {
    const vector = new Float64Array(width);
    let offset = 0;
    for (let at = 0; at < features.length; at++) {
      const { index, holds } = features[at];
      const cell = cells[index] ?? "";
      if (holds === "lists") {
        const list = parseList(cell);
        if (list.length !== lengths[at] || !list.every(Number.isFinite)) {
          return listFault(cell, columnName(header, index), lengths[at]);
        }
        vector.set(list, offset);
      } else {
        vector[offset] = parseNumber(cell, mark);
        if (!Number.isFinite(vector[offset])) return misplaced(cell, columnName(header, index), "a number");
      }
      offset += lengths[at];
    }
    return vector;
  };
}
var misplaced = (cell, column, expected) => `has ${isBlank(cell) ? "nothing" : quote(cell)} in ${column}, where ${expected} belongs.`;
var listFault = (cell, column, length) => isShortened(cell) ? `has a list in ${column} that was saved with "..." for most of its numbers. Save the array as .npy, or use tolist().` : misplaced(cell, column, `a list of ${length} numbers`);
function checkMatrix({ items }, headings) {
  checkSquare(items.length, items[0]?.value.length ?? 0);
  const labels = new Set(items.map(({ label }) => label));
  const isHeaded = headings.length > 0 && headings.every((heading) => labels.has(heading));
  if (isHeaded && items.some(({ label }, at) => label !== headings[at])) {
    throw new CksError26("invalid-table", "Its rows and columns are in different orders. Put both in the same order.");
  }
}

// web/files/tables/records.ts
import { CksError as CksError27 } from "./browser.js";
async function readRecords(table, pace) {
  const { header, rows, columns, chosen } = table;
  const ids = findIdColumns(table);
  const isFilled = ({ index }) => rows.some(({ cells }) => !isBlank(cells[index] ?? ""));
  const used = chosen?.used ?? columns.filter((column) => !ids.includes(column) && (header?.[column.index] || isFilled(column)));
  if (used.length === 0)
    throw new CksError27("invalid-table", "It has only ids. Add the columns that describe each row.");
  const names = chosen?.id === false ? void 0 : ids[0] ?? namesAmong(
    table,
    columns.filter((column) => !isWordy(column))
  );
  const headings = headingsOf(table);
  const keys = used.map(({ index }) => headings[index]);
  const contents = { items: [], skipped: [], ...summarise(table, names, used) };
  for (const [position, row] of rows.entries()) {
    await pace();
    const cells = used.map(({ index }) => row.cells[index]?.trim() ?? "");
    if (cells.every(isBlank)) {
      contents.skipped.push(
        row.skip(chosen?.used ? "It holds nothing in the chosen columns." : "It holds nothing but an id.", "empty")
      );
    } else if (position === 0 && holdsUnits(row, columns)) {
      contents.skipped.push(row.skip(UNITS_MESSAGE));
    } else {
      const value = Object.fromEntries(keys.map((key, at) => [key, cells[at]]));
      contents.items.push({ label: labelOf(row, position, names), value });
    }
  }
  return contents;
}

// web/files/tables/table.ts
import { CksError as CksError28 } from "./browser.js";

// web/files/tables/split-cells.ts
var QUOTED_HEADINGS = /^"[^"\n]*"(( "[^"\n]*")+\n|\n"[^"\n]+" ("|\S+\n))/;
async function splitCells(text, reading) {
  const delimiter = await chooseDelimiter(text, reading);
  if (isFromR(text, delimiter)) return { delimiter, rows: await parseFromR(text, delimiter, reading) };
  if (delimiter !== " ") return { delimiter, rows: await parseRows(text, delimiter, reading.pace) };
  const { rows } = /^"[^"\n]+" /m.test(text.slice(0, 1e4)) ? { rows: await parseRows(text, delimiter, reading.pace) } : await parseCells(text, { delimiter, fastMode: true }, reading.pace);
  const isComment = ({ cells }) => reading.as === "graph" && /^[#%]$/.test(cells[0]);
  return { delimiter, rows: rows.filter((row) => !isComment(row)).map((row) => row.withCells(filled(row.cells))) };
}
var isFromR = (text, delimiter) => delimiter === " " ? QUOTED_HEADINGS.test(text) : delimiter === "	" && /^"[^\n]*"\n"1"\t/.test(text) && !text.includes('""');
async function parseFromR(text, delimiter, { pace }) {
  const rows = await parseRows(text.replaceAll('\\"', '""'), delimiter, pace);
  if (rows[1]?.cells.length === rows[0].cells.length + 1) rows[0].cells.unshift("");
  return rows;
}
var filled = (cells) => cells.filter((cell) => !isBlank(cell));
async function chooseDelimiter(text, { as, column }) {
  if (QUOTED_HEADINGS.test(text)) return " ";
  const firstLine = /\S.*/.exec(text)?.[0] ?? "";
  if (isTextHeading(firstLine) || column !== void 0 && sameHeading(firstLine, column)) return NO_DELIMITER;
  const delimiter = await findDelimiter(text);
  if (delimiter !== NO_DELIMITER && delimiter !== ",") return delimiter;
  const lines = (await previewCells(text, { delimiter: " ", fastMode: true })).slice(-3).map(filled);
  const countNumbers = (cells) => cells.length - 1 - cells.findLastIndex((cell) => !isSpacedNumber(cell));
  const isSpaced2 = (cells) => delimiter === "," ? countNumbers(cells) >= Math.max(2, cells.length - 1) && cells.slice(-2).every((cell) => cell.includes(",")) : cells.length > 1 && (as === "graph" || countNumbers(cells) >= countAfterName(cells));
  return lines.slice(-2).some(isSpaced2) && lines.at(-1)?.length !== 1 ? " " : delimiter;
}
var isSpacedNumber = (cell) => isNumeral(cell) && !cell.endsWith(",") || /^(NA|NaN|nan)$/.test(cell);
function countAfterName(cells) {
  const end = cells[0].startsWith('"') ? cells.findIndex((cell) => cell.endsWith('"')) : 0;
  return Math.max(1, cells.length - 1 - end);
}

// web/files/tables/unquoted.ts
var SAMPLE_ROWS3 = 200;
var EVEN_SHARE = 0.7;
function rejoin({ cells }, delimiter) {
  const joined = [];
  for (const cell of cells) {
    const continues = joined.length > 0 && /^ +\S/.test(cell) && /\p{L}/u.test(cell + joined.at(-1));
    if (continues) joined[joined.length - 1] += delimiter + cell;
    else joined.push(cell);
  }
  return joined;
}
function mendCutText(rows, delimiter) {
  const width = trueWidth(rows.slice(0, SAMPLE_ROWS3), delimiter);
  return rows.map((row) => {
    if (row.cells.length <= width) return row;
    const cells = rejoin(row, delimiter);
    return cells.length === width ? row.withCells(cells) : row;
  });
}
function trueWidth(sample, delimiter) {
  const split = sample.map(({ cells }) => cells.length);
  const joined = sample.map((row) => rejoin(row, delimiter).length);
  const [usual, least] = [commonest(split), commonest(joined)];
  const isShown = (width) => split.some((count, at) => count === width && joined[at] === width);
  const share = (widths, width) => widths.filter((each) => each === width).length / widths.length;
  if (isShown(usual) && share(joined, usual) >= share(joined, least)) return usual;
  const opensWithWords = 2 * sample.filter(({ cells }) => /\S \S/.test(cells[0])).length > sample.length;
  const isRagged = share(split, usual) < EVEN_SHARE && share(joined, least) === 1 && (least > 1 || opensWithWords);
  const isHeaded = least > 1 && isShown(least) && !split.slice(0, joined.indexOf(least)).includes(usual);
  return isRagged || isHeaded ? least : usual;
}

// web/files/tables/table.ts
var QUOTE_REMEDY = "Put quotation marks around a cell that holds the delimiter.";
async function parseTable(text, reading) {
  const { delimiter, rows } = await splitCells(text, reading);
  if (delimiter !== "," && delimiter !== ";") return findTable({ delimiter, rows }, reading);
  const table = findTable({ delimiter, rows: mendCutText(rows, delimiter) }, reading);
  refuseCutCells(table, rows);
  return table;
}
function findTable({ delimiter, rows: given }, reading) {
  if (given.length === 0) throw new CksError28("empty", "It holds no rows.");
  const all = withoutMargin(given);
  const usualWidth = commonest(all.map((row) => row.width));
  const start = findStart(all, usualWidth, reading);
  const [first, rest] = [all[start], all.slice(start + 1)];
  const top = lacksCorner(first, rest, usualWidth) ? ["", ...first.cells] : first.cells;
  const width = Math.max(usualWidth, first.withCells(top).width);
  const headings = Array.from({ length: width }, (_, index) => top[index]?.trim() ?? "");
  const header = isHeader(headings, rest, reading) ? headings : void 0;
  const titles = all.slice(0, start);
  const skipped = titles.map((row) => row.skip(`It is taken for a title: ${quote(row.cells.join(" ").trim())}.`));
  const isWorded = width > 1 && header?.some((heading) => /\p{L}/u.test(heading));
  const repeatsHeader = ({ cells }) => isWorded && header?.every((heading, at) => heading === cells[at]?.trim());
  const body = [];
  for (const row of header ? rest : all.slice(start)) {
    if (row.width > width) skipped.push(row.skip(`It has more than the table's ${width} cells. ${QUOTE_REMEDY}`));
    else if (repeatsHeader(row)) skipped.push(row.skip("It repeats the header."));
    else body.push(row);
  }
  if (body.length === 0) throw noRows(skipped.slice(start));
  const isMatrix = reading.as === "kernel" || reading.as === "distances";
  const { rows, skipped: footer } = isMatrix ? { rows: body, skipped: [] } : splitFooter(body, header, width);
  return { delimiter, header, rows, columns: describeColumns(rows, width), skipped: [...skipped, ...footer] };
}
var noRows = ([fault]) => fault ? new CksError28("invalid-table", `It has no usable row. See ${fault.name}: ${fault.message}`) : new CksError28("empty", "It has a header but no rows.");
function withoutMargin(rows) {
  const indent = ({ cells }) => cells.findIndex((cell) => !isBlank(cell));
  const margin = rows.reduce((least, row) => Math.min(least, indent(row)), Infinity);
  return margin > 0 ? rows.map((row) => row.withCells(row.cells.slice(margin))) : rows;
}
function refuseCutCells({ delimiter, header, rows, columns }, all) {
  const above = all.findLast(({ number }) => number < rows[0].number)?.cells ?? [];
  if (above.length === 0 || above.length >= columns.length || header?.[0] === "") return;
  const extra = columns.slice(above.length);
  const goesOn = ({ cells }) => {
    const [last = "", next = ""] = cells.slice(above.length - 1);
    return /^\S/.test(last) && /^ +\S/.test(next) || / \D?\d{1,3}$/.test(last) && /^\d{3}\b/.test(next);
  };
  const isRagged = rows.some((row) => row.width === above.length || goesOn(row));
  if (header && isWordy(columns[above.length - 1]) && extra.some(({ holds }) => holds === "prose" || isRagged)) {
    const { place, width } = rows.find((row) => row.width > above.length) ?? rows[0];
    throw new CksError28(
      "invalid-table",
      `Its ${place} has ${width} cells, and its header ${above.length}. ${QUOTE_REMEDY}`
    );
  }
  const names = above.length > 1 && isNameHeading(above[0]) ? 1 : 0;
  const asDecimals = new RegExp(`^(-?\\d+(,\\d+)?(,|$)){${above.length - names}}$`);
  if (delimiter !== "," || above.length > 1 + names * above.length) return;
  if (!rows.every(({ cells }) => cells.length <= 2 * above.length && asDecimals.test(cells.slice(names).join(","))))
    return;
  const remedy = "Use decimal points, or give each column a heading.";
  throw new CksError28(
    "ambiguous",
    `The commas of its ${rows[0].place} could be decimal marks or separate columns. ${remedy}`
  );
}
function withLikelyHeader(table) {
  const [first, rows] = [table.rows[0], table.rows.slice(1)];
  if (table.header || rows.length === 0) return table;
  const header = table.columns.map(({ index }) => first.cells[index]?.trim() ?? "");
  const isData = (cell, index) => cell.length > LONGEST_HEADING || /^\P{L}*\d|\d{3}|@/u.test(cell) || cell !== "" && rows.some(({ cells }) => cells[index]?.trim() === cell);
  return header.some(isData) ? table : { ...table, header, rows, columns: describeColumns(rows, header.length) };
}

// web/files/tables/read-table.ts
async function readTable(table, kind, reading) {
  const contents = await readRows2(table, kind, reading);
  const skipped = contents.items.length > 0 ? [...table.skipped, ...contents.skipped] : [...contents.skipped, ...table.skipped];
  return { ...contents, skipped };
}
async function readRows2(table, kind, reading) {
  switch (kind) {
    case "documents":
      return { kind, ...readTextColumn(table) };
    case "numbers":
      return { kind, ...await readNumberRows(table, reading) };
    case "records": {
      const isNumbered = table.chosen?.used || table.chosen?.id;
      const headed = isNumbered ? table : withChoices(withLikelyHeader(table), reading);
      return { kind, ...await readRecords(headed, reading.pace) };
    }
    case "graph":
      return { kind, ...await readEdges(table, reading) };
  }
}

// web/files/tables/jsonl.ts
var TOKEN = /"[\s\S]*?(?:(?<!\\)(?:\\\\)*"|$)|\[[\d\s,.e+-]*\]|,(?=\s*[}\]])|(-?\d[\d.e+-]*|NaN|-?Infinity)/gi;
var DEEPEST_LIST = 6;
async function readJsonLines(text, kind, reading) {
  const lines = new Lines();
  await lines.addAll(text, reading.pace);
  if (lines.rows.length === 0) return { kind: "documents", items: [], skipped: lines.skipped };
  const table = withChoices(lines.toTable(), reading);
  const found = kind ?? kindOfLines(table);
  const hasContent = table.columns.some(
    ({ index, holds }) => holds === "prose" || holds === "lists" || isTextHeading(table.header?.[index] ?? "")
  );
  if (found === "records" || found === "graph" || !hasContent) table.skipped.push(...lines.nestedFields());
  return readTable(table, found, reading);
}
function parseAsWritten(json) {
  const asText = (token, number) => {
    if (number) return number === "NaN" ? "null" : `"${number}"`;
    return token === "," ? "" : token;
  };
  try {
    return JSON.parse(json.replace(TOKEN, asText));
  } catch (error) {
    return error;
  }
}
var isFraction = (value) => !Number.isInteger(Number(value));
function isNumberList(value) {
  if (!Array.isArray(value) || value.length < 2) return false;
  if (value.every((each) => typeof each === "number")) return true;
  return value.every((each) => typeof each !== "object" ? !Number.isNaN(Number(each)) : each === null) && value.some(isFraction);
}
var listCell = (list) => `[${list.map(String).join()}]`;
var Lines = class {
  rows = [];
  skipped = [];
  indices = /* @__PURE__ */ new Map();
  /** The fields that hold something other than true and false. */
  telling = /* @__PURE__ */ new Set();
  firstNested = /* @__PURE__ */ new Map();
  async addAll(text, pace) {
    const whole = /^\s*\[\s*[[{]/.test(text) ? parseAsWritten(text) : void 0;
    const isList3 = Array.isArray(whole);
    for (const [index, each] of (isList3 ? whole : text.split("\n")).entries()) {
      await pace();
      const row = new Row([], index + 1, isList3 ? "entry" : "line");
      if (isList3) this.add(row, each);
      else if (!isBlank(each)) this.add(row, /^\s*["[{]/.test(each) && parseAsWritten(each.trim().replace(/,$/, "")));
    }
  }
  add(row, value) {
    const fields = typeof value === "string" ? { text: value } : isNumberList(value) ? { vector: value } : value;
    if (!fields || typeof fields !== "object" || Array.isArray(fields) || fields instanceof Error) {
      const fault = fields instanceof Error ? "valid JSON, as when a comma or a bracket is out of place" : "a JSON object";
      this.skipped.push(row.skip(`It is not ${fault}. Write each whole object on one line.`));
      return;
    }
    for (const [key, field] of Object.entries(fields)) {
      if (field === null || field === "") continue;
      if (typeof field !== "object") this.set(row, key, String(field), typeof field !== "boolean");
      else if (isNumberList(field)) this.set(row, key, listCell(field));
      else {
        if (!this.firstNested.has(key)) this.firstNested.set(key, row.place);
        this.addLists(row, key, field, 1);
      }
    }
    this.rows.push(row);
    checkTableSize(this.rows.length, 0);
    const cells = this.rows.length * this.indices.size;
    checkLimit("It", cells, "cells or more", FILE_LIMITS.cells, "Use the same few fields on every line.");
  }
  /** Only lists of fractions count here: others are offsets and ids. */
  addLists(row, path, value, depth) {
    if (typeof value !== "object" || value === null || depth > DEEPEST_LIST) return;
    if (isNumberList(value)) {
      if (value.some(isFraction)) this.set(row, path, listCell(value));
    } else if (!Array.isArray(value)) {
      for (const [key, field] of Object.entries(value)) this.addLists(row, `${path}.${key}`, field, depth + 1);
    } else if (value.length === 1) this.addLists(row, path, value[0], depth + 1);
  }
  set({ cells }, key, cell, isTelling = true) {
    const index = this.indices.get(key) ?? this.indices.size;
    this.indices.set(key, index);
    if (isTelling) this.telling.add(key);
    while (cells.length < index) cells.push("");
    cells[index] = cell;
  }
  toTable() {
    const { rows, skipped } = this;
    const header = [...this.indices.keys()];
    const columns = describeColumns(rows, header.length).map(
      (column) => this.telling.has(header[column.index]) ? column : { ...column, holds: "nothing" }
    );
    return { delimiter: ",", header, rows, columns, skipped };
  }
  nestedFields() {
    return Array.from(this.firstNested, ([key, place]) => ({
      name: `field ${quote(key)}`,
      code: "invalid-column",
      message: `Its lists and objects are left out, the first in ${place}. Write them as text to use them.`
    }));
  }
};

// web/files/tables/sheets.ts
import { CksError as CksError29 } from "./browser.js";
function chooseSheet(sheets, wanted) {
  if (wanted !== void 0) {
    const sheet2 = sheets.find(({ name }) => sameHeading(name, wanted));
    if (sheet2) return { sheet: sheet2, skipped: [] };
    const remedy = `Set the option "sheet" to one of: ${sheets.map(({ name }) => quote(name)).join(", ")}.`;
    throw new CksError29("invalid-option", `It has no sheet ${quote(wanted)}. ${remedy}`);
  }
  const filled2 = sheets.filter(({ rows }) => rows.length > 0);
  if (filled2.length === 0) throw new CksError29("empty", "Its sheets are empty.");
  const visible = filled2.some(({ isHidden }) => !isHidden) ? filled2.filter(({ isHidden }) => !isHidden) : filled2;
  const isTable = ({ rows }) => rows.filter((row) => row.width > 1).length > 2;
  const sheet = visible.find(isTable) ?? visible.reduce((best, each) => each.rows.length > best.rows.length ? each : best);
  const message = `Only the sheet ${quote(sheet.name)} is read. To read this one, set the option "sheet".`;
  const others = filled2.filter((each) => each !== sheet);
  return { sheet, skipped: others.map(({ name }) => ({ name: `sheet ${quote(name)}`, code: "other-sheet", message })) };
}

// web/files/tables/read-table-file.ts
var TABLE_FORMATS = {
  table: ["documents", "numbers", "records", "graph"],
  jsonl: ["documents", "numbers", "records", "graph"],
  workbook: ["documents", "numbers", "records", "graph"],
  gettext: ["documents", "records"],
  npy: ["numbers"],
  array: ["numbers"]
};
var isTableFormat = (format) => format in TABLE_FORMATS;
async function readTableFile(bytes, format, kind, reading) {
  if (format === "npy") return { kind: "numbers", ...await readNpy(bytes, reading) };
  if (format === "workbook") return readWorkbook(bytes, kind, reading);
  if (format === "gettext") return readTable(await parseCatalogue(bytes, reading), kind ?? "documents", reading);
  const text = await decodeText(bytes, reading.encoding);
  if (format === "jsonl") return readJsonLines(text, kind, reading);
  const array = (kind ?? "numbers") === "numbers" && await readArrayText(text, format === "array", reading);
  return array ? { kind: "numbers", ...array } : readFound(await parseTable(text, reading), kind, reading);
}
async function readFound(found, kind, reading) {
  const table = withChoices(found, reading);
  return { ...await readTable(table, kind ?? kindOfTable(table), reading), isNumeric: isNumeric(table) };
}
async function readWorkbook(bytes, kind, reading) {
  const sheets = await readSheets(bytes);
  const { sheet, skipped } = chooseSheet(sheets, reading.sheet);
  await reading.pace();
  const contents = await readFound(findTable({ delimiter: ",", rows: sheet.rows }, reading), kind, reading);
  const table = contents.table && { ...contents.table, sheet: sheet.name, sheets: sheets.map(({ name }) => name) };
  return { ...contents, table, skipped: [...contents.skipped, ...skipped] };
}
async function readTextAsTable(text, reading) {
  const { as, split, column, columns, isAlone } = reading;
  if (!isAlone || split || as && !column && !columns) return void 0;
  const array = !as && await readArrayText(text, false, reading);
  if (array) return { kind: "numbers", ...array };
  const delimiter = await chooseDelimiter(text, reading);
  if (delimiter !== " " && delimiter !== "	") return void 0;
  const table = await parseTable(text, reading).catch(() => reading.pace());
  if (!table || table.rows.length < 2 || table.skipped.length > table.rows.length) return void 0;
  const isHeaded = table.header?.[0] === "" || table.header?.some(isKnownHeading);
  const numbers = table.columns.filter(({ holds }) => holds === "numbers");
  const isEven = table.rows.every(({ cells }) => cells.length >= table.columns.length);
  return isEven && (isHeaded || numbers.length > 1 && isNumeric(table)) ? readFound(table, as && "documents", reading) : void 0;
}

// web/files/read-file.ts
var SCANS = ["tif", "tiff"];
var kindOf = (as) => as === "vectors" || as === "kernel" || as === "distances" ? "numbers" : as;
function otherKind(kind) {
  const whole = kind === "graph" ? "a graph" : `a set of ${kind}`;
  return new CksError30("other-kind", `It does not belong in ${whole}. Read it as a set of its own.`);
}
async function readFile(source, reading) {
  const format = chooseFormat(source.name, reading);
  checkLimit(
    "It",
    source.size,
    "bytes",
    format === "npy" ? FILE_LIMITS.arrayBytes : FILE_LIMITS.bytes,
    "Make it smaller, or split it."
  );
  if (source.size === 0) throw new CksError30("empty", "It is empty.");
  if (format === "image") return { kind: "images", items: [{ value: await readImage(source) }], skipped: [] };
  const bytes = await source.bytes();
  const kind = reading.as && kindOf(reading.as);
  if (isTableFormat(format) && kind !== "images") return readTableFile(bytes, format, kind, reading);
  const text = await extractText(bytes, format, reading);
  const table = format === "text" && await readTextAsTable(text, reading);
  return table || { kind: "documents", ...splitText(text, reading.split) };
}
function chooseFormat(name, { as }) {
  const format = formatOf(name);
  if (format === "zip") throw new CksError30("unsupported", "It is an archive within an archive. Unpack it first.");
  const conversion = conversionFor(name);
  if (conversion || !format && !as) {
    const remedy = conversion ?? "If it is plain text, rename it to .txt, or say that the set holds documents.";
    throw new CksError30("unsupported", `Files of type .${extensionOf(name)} are not read. ${remedy}`);
  }
  if (!as) return format ?? "text";
  const kind = kindOf(as);
  if (kind === "images" && format === "image") return "image";
  if (format && isTableFormat(format)) {
    if (TABLE_FORMATS[format].includes(kind)) return format;
    throw otherKind(kind);
  }
  if (kind === "documents" && SCANS.includes(extensionOf(name))) {
    throw new CksError30("unsupported", "It is an image, and may be a scan. Run text recognition (OCR) on it first.");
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
function assemble(read, failures, as) {
  const indexes = findIndexes(read);
  const files = read.filter((file) => !indexes.has(file));
  const filled2 = files.filter(({ items: items2 }) => items2.length > 0).sort((x, y) => x.items.length - y.items.length);
  const deciding = filled2.filter((file) => !mayBeMetadata(file));
  const kind = commonest((deciding.length > 0 ? deciding : filled2).map((file) => file.kind));
  const width = commonest(filled2.filter((file) => file.kind === kind).map(widthOf));
  const skipped = [...failures, ...Array.from(indexes, ({ name }) => skippedIndex(name))];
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
  if (kept.length > 1 && (as === "kernel" || as === "distances" || kind === "graph")) {
    const whole = kind === "graph" ? "graph" : "matrix";
    throw new CksError31("invalid-input", `A ${whole} is read from one table, but there are ${kept.length}. Give one.`);
  }
  const items = kept.flatMap(
    ({ name, items: items2 }) => items2.map(({ label, value }) => {
      if (label === void 0) return { name, value };
      return { name: kept.length > 1 ? `${name}: ${label}` : label, value };
    })
  );
  const set = makeSet(
    kept[0],
    items.map(({ value }) => value),
    as
  );
  const tables = kept.flatMap(({ name, table }) => table ? [{ name, ...table }] : []);
  const result = {
    set,
    names: makeUnique(items.map(({ name }) => name)),
    skipped,
    ...tables.length > 0 && { tables }
  };
  const unusedColumns2 = [...new Set(kept.flatMap((file) => file.unusedColumns ?? []))];
  return unusedColumns2.length > 0 && kept.every((file) => file.unusedColumns) ? { ...result, unusedColumns: unusedColumns2 } : result;
}
function findIndexes(files) {
  if (!files.some(({ table }) => table)) return /* @__PURE__ */ new Set();
  const isIndex = indexTest(files.filter(({ kind, table }) => kind === "documents" && !table).map(({ name }) => name));
  return new Set(files.filter(({ name, items, table }) => table && isIndex(name, items.length, table.preview)));
}
var mayBeMetadata = (file) => (file.kind === "records" || file.kind === "graph") && !file.isNumeric;
var widthOf = (file) => file.kind === "numbers" ? file.items[0].value.length : 0;
function findMisfit(file, kind, width) {
  if (file.kind !== kind) return otherKind(kind);
  if (widthOf(file) === width) return void 0;
  return new CksError31(
    "invalid-table",
    `It has ${widthOf(file)} columns of numbers, and the other tables have ${width}.`
  );
}
function makeSet(first, values, as) {
  const { kind } = first;
  if (kind === "graph") return { graph: { nodes: values.length, edges: first.edges, directed: first.directed } };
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
  if (skipped.length === 0) return new CksError31("invalid-input", "There are no files to read. Give at least one.");
  const code = commonest(skipped.map((each) => each.code));
  const { name, message } = skipped.find((each) => each.code === code) ?? skipped[0];
  const others = skipped.length > 1 ? ` (and ${skipped.length - 1} more)` : "";
  return new CksError31(code, `Nothing could be read. ${name}${others}: ${message}`, { argument: "source" });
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
      for (const each of isArchive ? await unpack2(file, options) : [file]) found.push(each);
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
async function unpack2(archive, options) {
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
    else if (isSource(each)) sources.push({ ...each, name });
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
      code: "similar-nodes",
      about: findNearTwins(result),
      reason: "These are read as two nodes. If they are one, spell them alike."
    }
  ];
  const warnings = doubts.flatMap(({ code, about, reason }) => {
    const others = about.length > 1 ? ` (and ${about.length - 1} more)` : "";
    return about.length > 0 ? [{ code, message: `${about[0].name}${others}: ${reason}` }] : [];
  });
  return warnings.length > 0 ? { ...result, warnings } : result;
}

// web/files/read-set.ts
var isName = (value) => typeof value === "string" && value.trim() !== "";
var OPTIONS5 = {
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
  directed: oneOf(true, false),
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
  const reading = {
    ...choices,
    as: choices.as ?? kindForOptions(choices) ?? impliedKind(sources),
    pace,
    isAlone: sources.length === 1
  };
  if ((reading.as ?? "images") === "images") checkImageCount(sources);
  const files = [];
  let characters = 0;
  for (const [index, each] of sources.entries()) {
    onProgress?.({ stage: "reading", fraction: index / sources.length });
    const file = await readFile(each, reading).catch((error) => void skipped.push(describeFailure(each.name, error)));
    await pace();
    if (file) files.push({ ...file, name: each.name });
    if (file?.kind === "documents") characters += file.items.reduce((sum, { value }) => sum + value.length, 0);
    checkLimit("The set", characters, "characters or more", LIMITS.characters, "Use fewer or shorter documents.");
  }
  const result = withWarnings(assemble(files, skipped, reading.as), sources, files);
  onProgress?.({ stage: "reading", fraction: 1 });
  return result;
}
function readOptions(options) {
  const given = readSettings(options, "options", OPTIONS5, "readSet()");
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
function checkImageCount(sources) {
  const count = sources.filter(({ name }) => formatOf(name) === "image").length;
  checkLimit("The set", count, "images", FILE_LIMITS.images, "Split it into smaller sets.");
}
function impliedKind(sources) {
  const formats = sources.map(({ name }) => formatOf(name)).filter(Boolean);
  return 2 * formats.filter((format) => format === "image").length > formats.length ? "images" : void 0;
}
export {
  formatGlossary,
  formatPairs,
  formatTmx,
  formatWorkbook,
  parseGlossary,
  parsePairs,
  readSet
};
