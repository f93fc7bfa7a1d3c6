#!/usr/bin/env node

// web/cli/main.ts
import { createRequire } from "node:module";
import { Command as Command5, CommanderError } from "commander";
import { CksError as CksError19 } from "./node.js";

// web/cli/align.ts
import { Command } from "commander";
import { formatLinks, formatLinksTmx, formatLinksWorkbook } from "./files-node.js";

// web/files/pairs/tmx.ts
import { CksError as CksError5 } from "./node.js";

// web/common/mention.ts
import { CksError } from "./node.js";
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
  return isRecord(value) && typeName(value) !== "Date" ? "an object" : String(value);
}
function mustBe(code, path, expected, actual) {
  return refusal(code, path, `must be ${expected}, but it is ${describe(actual)}.`);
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

// web/files/pairs/cells.ts
var SIDES = ["a", "b"];
var JSON_FORMAT = { format: "cks-pairs", version: 1 };
var SHEETS = { pairs: "pairs", decisions: "decisions", about: "about", original: "original" };
var DECISION = "decision";
var KNOWN = { sheet: "known", column: "confirmed" };
var FORBIDDEN = { sheet: "forbidden", column: "rejected" };
var REJECTED = "rejected";

// web/files/common/names.ts
var collator = new Intl.Collator("en", { numeric: true });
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

// web/files/common/problems.ts
import { CksError as CksError3 } from "./node.js";

// web/common/failures.ts
import { CksError as CksError2 } from "./node.js";
var detail = (cause) => cause instanceof Error ? cause.message : String(cause);
var isOutOfMemory = (cause) => /out of memory|allocation failed|(not|cannot|failed to) allocate|ENOMEM/i.test(detail(cause));
function outOfMemory(cause) {
  return new CksError2("out-of-memory", `Memory ran out (${detail(cause)}). Use fewer or smaller items.`, { cause });
}

// web/files/common/problems.ts
var LONGEST_QUOTE2 = 40;
var quote = (text) => `"${text.slice(0, LONGEST_QUOTE2)}${text.length > LONGEST_QUOTE2 ? "\u2026" : ""}"`;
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
import { CksError as CksError4 } from "./node.js";
var numeral = (mark, grouping) => new RegExp(
  `^[+-]?(?=[${mark}]?\\d)(\\d*|[1-9]\\d{0,2}([${grouping}\\s'\u2019]\\d{3})+)([${mark}]\\d*)?(e[+-]?\\d+)?$`,
  "i"
);
var NUMERAL = { ".": numeral(".", ","), ",": numeral(",", ".") };
var isCode = (cell = "") => /\d/.test(cell) && !/\s/.test(cell);

// web/files/writing/columns.ts
var CONFIDENCE_DECIMALS = 4;
var fields = (...keys) => keys.map((key) => ({
  heading: key,
  cell: (row) => row[key],
  holds: key === "confidence" ? "confidence" : void 0
}));

// web/files/writing/workbook.ts
var LONGEST_CELL = 32767;
var USE_CSV = "Write CSV, which has no such limit.";
var UNSAFE = /[^\t\n\x20-\x7e\xa0-\ud7ff\ue000-\ufdcf\ufdf0-\ufffc\u{10000}-\u{10ffff}]|_(?=x[\dA-Fa-f]{4})/gu;
var escapeCell = (text) => text.replace(UNSAFE, (unit) => `_x${unit.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}_`);
function textCell(text) {
  checkLimit(`The cell ${quote(text)}`, text.length, "characters", LONGEST_CELL, USE_CSV);
  return { type: String, value: escapeCell(text), format: "@" };
}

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
    return columnsOf(set, read, names[side]).map(({ heading, cells }) => ({
      heading: `${side}.${heading}`,
      cells,
      cell: ({ items }) => cells[items[side] ?? -1] ?? null,
      holds: "data"
    }));
  });
}
function columnsOf(set, read, names) {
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

// web/files/pairs/tmx.ts
var UNDETERMINED = "und";
var LANGUAGE_TAG = /^([a-z]{2,3}|[ix](?=-))(-[a-z\d]{1,8})*$/i;
var languageRule = rule(
  "a language code, such as 'en' or 'pt-BR'",
  (value) => typeof value === "string" && LANGUAGE_TAG.test(value)
);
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

// web/cli/align-folders.ts
import { align, match } from "./node.js";
var TRIALS = { pairs: 200, characters: 1e7 };
async function alignFolders(a, b, options) {
  const alignPairs = (pairs2) => align(
    pairs2.map((pair) => ({ a: a.texts[pair.a], b: b.texts[pair.b] })),
    options
  );
  const guesses = await guessPairs(a, b, options);
  const guessed = await alignPairs(guesses);
  const pairs = guesses.filter((_, index) => guessed.documents[index].reliable);
  const isFree = (pair) => pairs.every((other) => other.a !== pair.a && other.b !== pair.b);
  let characters = 0;
  for (const pair of guesses.length < a.names.length * b.names.length ? trialPairs(a, b, pairs) : []) {
    if (!isFree(pair)) continue;
    characters += a.documents[pair.a].length + b.documents[pair.b].length;
    if (characters > TRIALS.characters) break;
    if ((await alignPairs([pair])).documents[0].reliable) pairs.push(pair);
  }
  const isAsGuessed = pairs.length === guesses.length && pairs.every((pair, index) => pair === guesses[index]);
  if (pairs.length === 0 || isAsGuessed) return { pairs: guesses, result: guessed };
  pairs.sort((x, y) => x.a - y.a);
  return { pairs, result: await alignPairs(pairs) };
}
async function guessPairs(a, b, options) {
  if (a.names.length === 1 && b.names.length === 1) return [{ a: 0, b: 0 }];
  return (await match({ documents: a.documents }, { documents: b.documents }, { ...options, soft: false })).pairs;
}
function trialPairs(a, b, taken) {
  const [freeA, freeB] = ["a", "b"].map((side) => {
    const { documents } = side === "a" ? a : b;
    const used = new Set(taken.map((pair) => pair[side]));
    const free = [...documents.keys()].filter((index) => !used.has(index));
    return free.sort((x, y) => documents[x].length - documents[y].length).slice(-TRIALS.pairs);
  });
  const all = freeA.flatMap(
    (a2, i) => freeB.map((b2, j) => ({ a: a2, b: b2, gap: Math.abs((i + 0.5) / freeA.length - (j + 0.5) / freeB.length) }))
  );
  return all.sort((x, y) => x.gap - y.gap).slice(0, TRIALS.pairs);
}

// web/cli/glossary.ts
import { resolve as resolve2 } from "node:path";
import { CksError as CksError10 } from "./node.js";
import { formatGlossary, parseGlossary } from "./files-node.js";
import { glossary } from "./node.js";

// web/cli/open-file.ts
import { readFile } from "node:fs/promises";
import { CksError as CksError6 } from "./node.js";
async function openFile(path, remedy) {
  const bytes = await readFile(path).catch(({ code }) => {
    const reason = code === "ENOENT" ? "does not exist" : `cannot be opened (${code})`;
    throw new CksError6("not-found", `'${path}' ${reason}. ${remedy}`);
  });
  return new Blob([bytes]);
}

// web/cli/output.ts
import { statSync as statSync2 } from "node:fs";
import { extname } from "node:path";
import { Option } from "commander";
import { CksError as CksError8 } from "./node.js";

// web/cli/terminal.ts
var BAR_WIDTH = 24;
var MOST_WARNINGS = 100;
var CLEAR_LINE = "\r\x1B[K";
var UNPRINTABLE = /[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;
var hasBar = process.stderr.isTTY && process.env.TERM !== "dumb";
var shownBar = "";
var printable = (text) => text.replace(UNPRINTABLE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);
var counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
function tell(line) {
  drawBar("");
  process.stderr.write(`${printable(line)}
`);
}
function warnOfEach(path, faults) {
  for (const fault of faults.slice(0, MOST_WARNINGS)) tell(`warning: ${path}: ${fault}`);
  if (faults.length > MOST_WARNINGS) tell(`warning: ${path}: and ${counted(faults.length - MOST_WARNINGS, "other")}`);
}
function showProgress({ stage, fraction }) {
  const bar = "\u2588".repeat(Math.round(fraction * BAR_WIDTH)).padEnd(BAR_WIDTH, "\u2591");
  const line = `${bar} ${String(Math.floor(fraction * 100)).padStart(3)}% ${stage}`;
  drawBar(fraction < 1 ? line.slice(0, (process.stderr.columns || Infinity) - 1) : "");
}
function drawBar(line) {
  if (hasBar && line !== shownBar) process.stderr.write(CLEAR_LINE + line);
  shownBar = line;
}

// web/cli/write.ts
import { randomBytes } from "node:crypto";
import * as fs from "node:fs";
import { Socket } from "node:net";
import { dirname, join, resolve } from "node:path";
import { getSystemErrorMap, promisify } from "node:util";
import { CksError as CksError7 } from "./node.js";
var INTERRUPTIONS = ["SIGINT", "SIGTERM", "SIGHUP"];
function writeFailed(place, cause) {
  const { errno = 0, code, message } = cause;
  const reason = getSystemErrorMap().get(errno)?.[1] ?? code ?? message;
  return new CksError7("write-failed", `${place} could not be written: ${reason}.`, { cause });
}
async function guarded(place, write) {
  try {
    await write();
  } catch (cause) {
    if (cause.code !== "EPIPE") throw writeFailed(place, cause);
  }
}
function print(output) {
  return guarded("Standard output", () => {
    if (!(process.stdout instanceof Socket)) return fs.writeFileSync(process.stdout.fd, output);
    return new Promise((done, fail) => {
      process.stdout.once("error", fail).write(output, (error) => error ? fail(error) : done(void 0));
    });
  });
}
function checkWritable(path) {
  return guarded(`'${path}'`, () => {
    const old = fs.statSync(path, { throwIfNoEntry: false });
    if (old?.isDirectory() || /[\\/]$/.test(path)) throw new Error("it is a folder");
    if (old) fs.accessSync(path, fs.constants.W_OK);
    if (!old || old.isFile()) fs.accessSync(dirname(behindLinks(path)), fs.constants.W_OK);
  });
}
function writeFile2(path, output) {
  return guarded(`'${path}'`, () => {
    const old = fs.statSync(path, { throwIfNoEntry: false });
    return old && !old.isFile() ? fs.writeFileSync(path, output) : replace(behindLinks(path), output, old?.mode);
  });
}
function behindLinks(path) {
  if (!fs.lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return path;
  return behindLinks(resolve(fs.realpathSync(dirname(path)), fs.readlinkSync(path)));
}
async function replace(path, output, mode) {
  const temporary = join(dirname(path), `.cks-${randomBytes(6).toString("hex")}.tmp`);
  function cleanUp(signal) {
    fs.rmSync(temporary, { force: true });
    for (const each of INTERRUPTIONS) process.off(each, cleanUp);
    if (signal) process.kill(process.pid, signal);
  }
  for (const each of INTERRUPTIONS) process.on(each, cleanUp);
  try {
    const file = fs.openSync(temporary, "wx", mode);
    try {
      if (mode !== void 0) fs.fchmodSync(file, mode);
      await promisify(fs.writeFile)(file, output);
      await promisify(fs.fsync)(file);
    } finally {
      fs.closeSync(file);
    }
    fs.renameSync(temporary, path);
  } finally {
    cleanUp();
  }
}

// web/cli/output.ts
var extensionsOf = (formats) => Object.keys(formats).map((format) => `.${format}`).join(", ");
var outputOption = (formats) => new Option("-o, --output <file>", `write to a file, whose extension picks the format: ${extensionsOf(formats)}`);
async function chooseDestination({ output, json }, formats, inputs) {
  const path = output === "-" ? void 0 : output;
  const format = extname(path ?? "").slice(1).toLowerCase() || (json ? "json" : "csv");
  const refuse = (reason) => new CksError8("invalid-option", `'${path}' ${reason}`);
  if (path === "") throw refuse("is no name for the output. Give the path of a file.");
  if (!Object.hasOwn(formats, format)) throw refuse(`names no format. End it with one of ${extensionsOf(formats)}.`);
  if (json && format !== "json") throw refuse("is not a .json file. Rename it, or remove --json.");
  if (path) await checkWritable(path);
  if (path && inputs.some((input) => isSameFile(input, path))) throw refuse("is an input. Write to another file.");
  return {
    format,
    shown: (names) => !path && process.stdout.isTTY ? names.map(printable) : names,
    async write(result) {
      const written = await formats[format](result);
      const needsMark = path && format === "csv" && typeof written === "string" && /[^\0-\x7f]/.test(written);
      await (path ? writeFile2(path, needsMark ? `\uFEFF${written}` : written) : print(written));
    }
  };
}
function isSameFile(...paths) {
  try {
    const [first, second] = paths.map((path) => statSync2(path, { bigint: true }));
    return first.isFile() && first.ino === second.ino && first.dev === second.dev;
  } catch {
    return false;
  }
}

// web/cli/wording.ts
import { basename } from "node:path";
import { CksError as CksError9 } from "./node.js";
var OPTION = "options.";
var flagOf = (option) => `--${option.replace(/[A-Z]/g, "-$&").toLowerCase()}`;
function nameOf({ text, argument, item, column }, { sets, flags }) {
  const set = sets?.[argument];
  if (!set) return flags?.[argument] ?? (argument.startsWith(OPTION) ? flagOf(argument.slice(OPTION.length)) : text);
  if (item === void 0) return set.path;
  return `${column === void 0 ? "" : `number ${column + 1} of `}"${set.names[item]}" in ${set.path}`;
}
function within(path, text) {
  const name = `${basename(path)}: `;
  return text.startsWith(name) ? text.slice(name.length) : text;
}
function reword(naming, path) {
  return (error) => {
    if (!(error instanceof CksError9)) throw error;
    const parts = error.parts.map((part) => typeof part === "string" ? part : nameOf(part, naming));
    throw new CksError9(error.code, path ? [`${path}: `, ...parts.map((part) => within(path, part))] : parts);
  };
}
var blame = (path, naming = {}) => reword(naming, path);

// web/cli/glossary.ts
async function readGlossaryFile(path) {
  const file = await openFile(path, "Give --glossary the path of a table of terms.");
  const entries = await parseGlossary(file).catch(blame(path));
  tell(`${path}: ${counted(entries.length, "term pair")}`);
  return entries;
}
async function chooseGlossaryOutput(path, pairsPath = "-", inputs = []) {
  if (resolve2(path) === resolve2(pairsPath)) {
    throw new CksError10("invalid-option", `The pairs and the glossary would both go to '${path}'. Name two files.`);
  }
  const destination = await chooseDestination({ output: path }, { csv: formatGlossary }, inputs);
  return {
    check({ a, b }) {
      if ([a, b].every((set) => "documents" in set || "records" in set || "graph" in set && set.graph.labels)) return;
      throw new CksError10("invalid-option", "--glossary-out needs two sets that hold words, such as documents.");
    },
    async write({ sets, result }, threads) {
      const entries = await glossary(sets.a, sets.b, result, { threads, onProgress: showProgress });
      await destination.write(entries);
      if (entries.length > 0) tell(`${path}: ${counted(entries.length, "term pair")} learned`);
      else tell(`warning: ${path} has no terms: a glossary takes some dozens of confident pairs.`);
    }
  };
}

// web/cli/inputs.ts
import { InvalidArgumentError, Option as Option2 } from "commander";
import { needsRecords, readSet } from "./files-node.js";
function numberOption(flags, description, expected, accepts) {
  return new Option2(flags, description).argParser((text) => {
    if (text.trim() !== "" && accepts(Number(text))) return Number(text);
    throw new InvalidArgumentError(`It must be ${expected}.`);
  });
}
var countOption = (flags, description) => numberOption(flags, description, "a positive integer", isPositiveCount);
var confidenceOption = (description) => numberOption("--min-confidence <p>", description, "from 0 to 1", (p) => p >= 0 && p <= 1);
var seedOption = () => numberOption("--seed <n>", "the random seed; default 0", "an integer", Number.isSafeInteger);
var threadsOption = () => countOption("--threads <n>", "the most threads to use");
var readInput = async (path, reading, read) => describeInput(path, await readQuietly(path, reading, read));
async function readBoth(paths, readings) {
  const inputs = [await readQuietly(paths[0], readings[0]), await readQuietly(paths[1], readings[1])];
  const isFixed = readings.map(({ options }) => Boolean(options.as ?? options.column ?? options.split));
  for (const [side, { options, flags }] of readings.entries()) {
    const other = inputs[1 - side];
    if (isFixed[side] || isFixed[1 - side] && !("records" in other.set) || !needsRecords(inputs[side], other))
      continue;
    const again = await readQuietly(paths[side], { options: { ...options, as: "records" }, flags });
    inputs[side] = { ...again, warnings: inputs[side].warnings ?? again.warnings };
  }
  return inputs.map((input, side) => describeInput(paths[side], input));
}
function readQuietly(path, { options, flags }, read = readSet) {
  return read(path, { ...options, onProgress: showProgress }).catch((error) => {
    if (error?.code === "not-found") throw error;
    return blame(path, { flags })(error);
  });
}
function describeInput(path, input) {
  warnOfEach(
    path,
    input.skipped.map(({ name, message }) => `skipped ${within(path, name)}: ${message}`)
  );
  for (const { message } of input.warnings ?? []) tell(`warning: ${path}: ${within(path, message)}`);
  tell(`${path}: ${counted(input.names.length, "item")}, read as ${describeKind(input.set)}`);
  if (input.tables?.length === 1) tell(`${path}: ${describeTable(input.tables[0], input.set)}`);
  return input;
}
var MOST_LISTED = 8;
function describeTable({ sheet, idColumn, columns }, set) {
  const more = columns.length > MOST_LISTED ? ` and ${columns.length - MOST_LISTED} more` : "";
  const naming = idColumn === null ? "rows numbered" : `names from ${idColumn}`;
  const used = `using ${columns.slice(0, MOST_LISTED).join(", ")}${more}`;
  return [sheet && `sheet ${sheet}`, !("graph" in set) && naming, used].filter(Boolean).join("; ");
}
function describeKind(set) {
  if (!("graph" in set)) return Object.keys(set)[0];
  return `${set.graph.directed ? "a directed" : "an undirected"} graph of ${counted(set.graph.edges.length, "edge")}`;
}

// web/cli/reading-flags.ts
import { Option as Option3 } from "commander";
function parseHeadings(text, earlier = []) {
  const cells = Array.from(text.matchAll(/\s*"((?:[^"]|"")*)"\s*(?=,|$)|[^,]+/g));
  return [...earlier, ...cells.map(([cell, quoted2]) => quoted2?.replaceAll('""', '"') ?? cell.trim())];
}
var FLAGS = {
  as: {
    value: "<kind>",
    about: "what the files hold, if not what they seem to",
    choices: ["documents", "images", "vectors", "kernel", "distances", "records", "graph"]
  },
  split: { value: "<unit>", about: "make a document of each", choices: ["line", "paragraph"], kind: "documents" },
  column: { value: "<name>", about: "the column or field that holds the text", kind: "documents" },
  columns: { value: "<names>", about: "the columns to match on, separated by commas", parse: parseHeadings },
  idColumn: { value: "<name>", about: "the column that names the rows", negated: "no column does: number the rows" },
  sheet: { value: "<name>", about: "the sheet of a workbook" },
  encoding: { value: "<name>", about: "of text that is not UTF-8, such as windows-1252" },
  nameEncoding: { value: "<name>", about: "of the names in a .zip, such as shift_jis" },
  directed: {
    about: "a graph's edges run from source to target",
    negated: "they have no direction, even if many are listed both ways",
    kind: "graph"
  }
};
var NAMES = Object.keys(FLAGS);
var SIDES_HELP = `
End any reading flag with -a or -b to set it for one side, as in --encoding-a or --id-column-b.`;
function optionsFor(name, side) {
  const { value, about, choices, parse, negated } = FLAGS[name];
  const flag = flagOf(name + side);
  const option = new Option3(value ? `${flag} ${value}` : flag, about);
  if (choices) option.choices(choices);
  if (parse) option.argParser(parse);
  const options = negated ? [option, new Option3(`--no-${flag.slice(2)}`, negated)] : [option];
  return options.map((each) => each.hideHelp(side !== ""));
}
function addReadingFlags(command, sides = [], names = NAMES) {
  command.optionsGroup("Reading:");
  for (const option of names.flatMap((name) => ["", ...sides].flatMap((side) => optionsFor(name, side)))) {
    command.addOption(option);
  }
  return sides.length > 0 ? command.addHelpText("after", SIDES_HELP) : command;
}
function takeReadings(given, sides = [""]) {
  const flags = given;
  const kinds = sides.map((side) => flags[`as${side}`] ?? flags.as);
  const readings = sides.map((side, index) => {
    const reading = { options: {}, flags: {} };
    for (const name of NAMES) {
      const key = flags[name + side] === void 0 ? name : name + side;
      if (flags[key] === void 0 || key === name && !isMeantFor(index, kinds, FLAGS[name].kind)) continue;
      Object.assign(reading.options, { [name]: flags[key] });
      reading.flags[`options.${name}`] = flagOf(key);
    }
    return reading;
  });
  const taken = NAMES.flatMap((name) => [name, ...sides.map((side) => name + side)]);
  return { readings, rest: Object.fromEntries(Object.entries(flags).filter(([key]) => !taken.includes(key))) };
}
function isMeantFor(index, kinds, kind) {
  const mayHold = (as) => (as ?? kind) === kind;
  return mayHold(kinds[index]) || !kinds.some(mayHold) || kind === void 0;
}

// web/cli/align.ts
var SIDES2 = ["A", "B"];
var FORMATS = {
  tmx: ({ result, names, languages }) => formatLinksTmx(result, { names, ...languages }),
  csv: ({ result, names }) => formatLinks(result, { names }),
  json: ({ result, names }) => formatLinks(result, { names, format: "json" }),
  xlsx: ({ result, names }) => formatLinksWorkbook(result, { names })
};
var EXAMPLES = `
Examples:
  cks align report.docx bericht.pdf -o sentences.xlsx
  cks align english/ german/ -o memory.tmx --language-a en --language-b de

Exit status: 0 for a reliable result, 2 for an unreliable one, 1 for a refusal or a failed write.`;
function alignCommand() {
  const command = new Command("align").summary("link the sentences of texts and their translations").description("Links the sentences of A with those of its translation B, and prints CSV. Folders are paired first.").argument("<A>", "a document, or a folder or .zip of documents in one language").argument("<B>", "the same, in the other language");
  return addReadingFlags(command, SIDES2, ["column", "idColumn", "sheet", "encoding", "nameEncoding"]).optionsGroup("Aligning:").option("--lines", "take each line that is not blank as one sentence").option("--glossary <file>", "a table of terms that correspond, those of A first").addOption(seedOption()).addOption(threadsOption()).optionsGroup("Output:").addOption(outputOption(FORMATS)).option("--json", "print JSON").option("--language-a <code>", "needed for .tmx: the language of A, such as en").option("--language-b <code>", "needed for .tmx: the language of B").addHelpText("after", EXAMPLES).action(run);
}
async function run(pathA, pathB, flags) {
  const { readings, rest } = takeReadings(flags, SIDES2);
  const { output, json, lines, glossary: glossary2, languageA, languageB, ...settings } = rest;
  const paths = [pathA, pathB];
  const destination = await chooseDestination({ output, json }, FORMATS, [...paths, glossary2 ?? []].flat());
  const languages = { languageA, languageB };
  if (destination.format === "tmx") await formatLinksTmx({ documents: [] }, languages).catch(reword({}));
  const terms = glossary2 === void 0 ? void 0 : await readGlossaryFile(glossary2);
  for (const { options: options2 } of readings) options2.as = "documents";
  const [a, b] = (await readBoth(paths, readings)).map(({ set, names: names2 }, side) => {
    const { documents } = set;
    return { path: paths[side], names: names2, documents, texts: lines ? documents.map(linesOf) : documents };
  });
  const options = { ...settings, glossary: terms, onProgress: showProgress };
  const sets = { a, b };
  const { pairs, result } = await alignFolders(a, b, options).catch(reword({ sets, flags: { texts: "The input" } }));
  const reliable = result.documents.some((document) => document.reliable);
  const names = pairs.map((pair) => ({ a: a.names[pair.a], b: b.names[pair.b] }));
  const isShown = process.stdout.isTTY && (output ?? "-") === "-";
  const aligned = { result, names, languages };
  const isWritten = reliable || destination.format !== "tmx";
  if (isWritten) await destination.write(isShown ? madePrintable(aligned) : aligned);
  for (const side of ["a", "b"]) {
    const paired = new Set(pairs.map((pair) => pair[side]));
    const left = sets[side].names.filter((_, index) => !paired.has(index));
    warnOfEach(
      sets[side].path,
      left.map((name) => `found no translation of ${name}`)
    );
  }
  summarise(result, destination.format === "tmx" && isWritten);
  if (reliable) return;
  tell("warning: The texts do not seem to translate each other, or are too short to show it.");
  if (!isWritten) tell(`warning: ${output} was not written, because the result is not reliable.`);
  process.exitCode = 2;
}
var linesOf = (text) => text.split("\n").flatMap((line) => line.trim() || []);
function madePrintable({ result, names, languages }) {
  const documents = result.documents.map((each) => ({ ...each, a: each.a.map(printable), b: each.b.map(printable) }));
  return { result: { documents }, names: names.map(({ a, b }) => ({ a: printable(a), b: printable(b) })), languages };
}
function summarise({ documents }, isMemory) {
  const links = documents.flatMap((document) => document.links);
  const paired = links.filter(({ a, b }) => a.length > 0 && b.length > 0);
  const doubtful = paired.filter((link) => !isSure(link)).length;
  const found = `${counted(paired.length, "link")} in ${counted(documents.length, "document")}`;
  const doubts = `${doubtful} with confidence below 0.9${isMemory ? ", which the memory leaves out" : ""}`;
  tell(`${found}, ${doubts}; ${counted(links.length - paired.length, "sentence")} untranslated`);
}

// web/cli/group.ts
import { resolve as resolve3, sep } from "node:path";
import { Command as Command2 } from "commander";
import { formatGroups, formatGroupsWorkbook, readList } from "./files-node.js";
import { group } from "./node.js";

// web/cli/pair-formats.ts
import { CksError as CksError11 } from "./node.js";
import {
  findFragileCell,
  formatPairs,
  formatTmx,
  formatWorkbook
} from "./files-node.js";

// web/files/writing/csv.ts
var PLAIN = /^(\w[\w ./-]*\w|\w?)$/;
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
  if (PLAIN.test(cell)) return cell;
  const text = FORMULA.test(cell) && !(holds === "data" && NEGATIVE_NUMBER.test(cell)) ? `'${cell}` : cell;
  return NEEDS_QUOTES.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

// web/files/pairs/decisions.ts
var isPairList = (list = []) => Array.isArray(list) && list.every((pair) => pair?.length === 2);
var decisionsRule = rule(
  "{ known, forbidden }, as match() takes them",
  (value) => isRecord(value) && isPairList(value.known) && isPairList(value.forbidden)
);
var keyOf = ({ a, b }) => JSON.stringify([a, b]);

// web/files/pairs/format.ts
var LEADING = fields("a", "b", "confidence");
function checkCells(names, options) {
  for (const cells of [names.a, names.b, ...joinColumns(options, names).map(({ cells: cells2 }) => cells2)]) {
    for (const cell of cells) if (typeof cell === "string" && cell.length > LONGEST_CELL) textCell(cell);
  }
}

// web/cli/pair-formats.ts
var PAIR_FORMATS = {
  csv: ({ result, names, join: join2 }) => formatPairs(result, names, join2),
  json: ({ result, names }) => formatPairs(result, names, { format: "json" }),
  xlsx: ({ result, names, join: join2 }) => formatWorkbook(result, names, join2),
  tmx({ result, names, sets, languages }) {
    const doubtful = result.pairs.filter((pair) => !isSure(pair)).length;
    if (doubtful > 0) tell(`warning: The translation memory leaves out ${counted(doubtful, "doubtful pair")}.`);
    return formatTmx(result, names, { sets, ...languages });
  }
};
function chooseJoin(a, b, toFile) {
  const isNumbered = ({ set, names }) => ("documents" in set || "records" in set) && names.every((name) => /(^|: )(line|paragraph|item) \d+$/.test(name));
  if (!toFile && ![a, b].some(isNumbered)) return {};
  return { sets: { a: a.set, b: b.set }, columns: { a: a.columns, b: b.columns } };
}
function warnOfFragileCells({ names, join: { columns } }) {
  const joined = [...columns?.a ?? [], ...columns?.b ?? []].map(({ cells }) => cells);
  warnOfFragileColumns([names.a, names.b, ...joined]);
}
function warnOfFragileColumns(columns) {
  const cell = columns.map(findFragileCell).find(Boolean);
  if (cell) tell(`warning: A spreadsheet would change cells such as "${cell}". To open it in one, write -o FILE.xlsx.`);
}
function checkLanguages(format, languages) {
  if (format !== "tmx" && (languages.languageA ?? languages.languageB) !== void 0) {
    throw new CksError11("invalid-option", "--language-a and --language-b are for TMX. Remove them, or add -o FILE.tmx.");
  }
  try {
    readLanguages(languages);
  } catch (error) {
    reword({})(error);
  }
}
async function checkFormat(format, { names, sets, join: join2, languages }) {
  if (format === "xlsx") checkCells(names, join2);
  if (format !== "tmx") return;
  await formatTmx({ pairs: [] }, names, { sets }).catch(reword({}));
  tell("This memory holds whole documents. For sentences, which translation tools need, use cks align.");
  if (!languages.languageA || !languages.languageB) {
    tell("warning: Translation tools need both languages. Add --language-a and --language-b.");
  }
}

// web/cli/group.ts
var FORMATS2 = {
  csv: ({ result, input, unique }) => formatGroups(result, input, { unique }),
  json: ({ result, input, unique }) => formatGroups(result, input, { format: "json", unique }),
  xlsx: ({ result, input, unique }) => formatGroupsWorkbook(result, input, { unique })
};
var SURE = 0.9;
var EXAMPLES2 = `
Examples:
  cks group members.csv -o groups.xlsx
  cks group shop.csv newsletter.xlsx fair.csv --unique -o merged.csv
  cks group photos/ --min-confidence 0.9`;
function groupCommand() {
  const command = new Command2("group").summary("find the duplicates in a list, or merge several lists").description("Prints every row as CSV, after its group, its confidence and the number of copies in its group.").argument("<FILE...>", "tables, documents, pictures, folders or .zip archives, all read as one set");
  return addReadingFlags(command).optionsGroup("Grouping:").addOption(confidenceOption("leave less certain items alone; default 0.5")).addOption(seedOption()).addOption(threadsOption()).optionsGroup("Output:").addOption(outputOption(FORMATS2)).option("--json", "print JSON").option("--unique", "keep only the fullest row of each group").addHelpText("after", EXAMPLES2).action(run2);
}
async function run2(paths, flags) {
  const { readings, rest } = takeReadings(flags);
  const { unique, output, json, ...solver } = rest;
  const destination = await chooseDestination({ output, json }, FORMATS2, [...paths, ...withinFolders(output, paths)]);
  const path = paths.length === 1 ? paths[0] : "the input";
  const input = await readInput(path, readings[0], (_, options) => readList(paths, options));
  const { set, names } = input;
  if (names.length === 1 && "documents" in set && !input.tables && !readings[0].options.split) {
    tell("warning: The set is a single document. To group its parts, add --split line or --split paragraph.");
  }
  const result = await group(set, { ...solver, onProgress: showProgress }).catch(
    reword({ sets: { set: { path, names } } })
  );
  await destination.write({ result, input: asShown(input, destination), unique });
  summarise2(result, names.length);
  const isCsvFile = destination.format === "csv" && output !== void 0 && output !== "-";
  if (isCsvFile) warnOfFragileColumns(input.columns?.map(({ cells }) => cells) ?? []);
}
var withinFolders = (file, folders) => file && folders.some((folder) => resolve3(file).startsWith(resolve3(folder) + sep)) ? [file] : [];
function asShown(input, { shown }) {
  const { set, names, columns, files } = input;
  return {
    ...input,
    set: "documents" in set ? { documents: shown(set.documents) } : set,
    names: shown(names),
    columns: columns?.map(({ heading, cells }) => ({ heading: shown([heading])[0], cells: shown(cells) })),
    files: files?.map((file) => ({ ...file, name: shown([file.name])[0] }))
  };
}
function summarise2({ groups, report }, count) {
  const grouped = groups.reduce((sum, { items }) => sum + items.length, 0);
  const unsure = groups.filter(({ confidence }) => confidence < SURE).length;
  const found = `${counted(groups.length, "group")} of ${counted(grouped, "item")}, ${unsure} with confidence below ${SURE}`;
  const left = `${counted(count - grouped + groups.length, "item")} without the duplicates`;
  tell(groups.length > 0 ? `${found}; ${left}` : "no duplicates");
  const evidence = report.evidence.map(({ name, weight }) => `${name} (${weight.toPrecision(2)})`);
  if (groups.length > 0 && evidence.length > 0) tell(`evidence: ${evidence.join(", ")}`);
  for (const { message } of report.warnings) tell(`warning: ${message}`);
}

// web/cli/layout.ts
import { Command as Command3, InvalidArgumentError as InvalidArgumentError2, Option as Option4 } from "commander";
import { layout } from "./node.js";
var METHODS = ["auto", "cks", "ks"];
var FORMATS3 = {
  csv: (places) => writeCsv(places, fields("name", "x", "y")),
  json: (positions) => `${JSON.stringify({ format: "cks-layout", version: 1, positions }, null, 2)}
`
};
var EXAMPLES3 = `
Examples:
  cks layout photos/ -o layout.csv
  cks layout photos.zip --grid 16x20 --seed 1
  cks layout titles.txt --split line --json`;
function layoutCommand() {
  const command = new Command3("layout").summary("arrange one set on a grid, with similar items near each other").description("Gives each item a cell of a grid, and prints CSV with the header name,x,y: column and row, from 0.").argument("<SET>", "a folder, a .zip, or a file that holds many items");
  return addReadingFlags(command).optionsGroup("Arranging:").option("--grid <ROWSxCOLS>", "the size of the grid, such as 16x20; default near-square", parseGrid).addOption(new Option4("--method <name>", "how to arrange; default auto").choices(METHODS)).addOption(seedOption()).addOption(threadsOption()).optionsGroup("Output:").addOption(outputOption(FORMATS3)).option("--json", "print JSON").addHelpText("after", EXAMPLES3).action(run3);
}
function parseGrid(text) {
  const [, rows, cols] = /^([1-9]\d*) *[x×] *([1-9]\d*)$/i.exec(text) ?? [];
  if (!rows) throw new InvalidArgumentError2("It must be the numbers of rows and columns, such as 16x20.");
  return { rows: Number(rows), cols: Number(cols) };
}
async function run3(path, flags) {
  const { readings, rest } = takeReadings(flags);
  const { grid, output, json, ...solver } = rest;
  const destination = await chooseDestination({ output, json }, FORMATS3, [path]);
  const { set, names } = await readInput(path, readings[0]);
  if (names.length === 1 && "documents" in set && !readings[0].options.split) {
    tell("warning: The set is a single document. To lay out its parts, add --split line or --split paragraph.");
  }
  const { positions } = await layout(set, grid, { ...solver, onProgress: showProgress }).catch(
    reword({ sets: { set: { path, names } }, flags: { target: "--grid" } })
  );
  const shown = destination.shown(names);
  await destination.write(positions.map(([x, y], item) => ({ name: shown[item], x, y })));
}

// web/cli/match.ts
import { Command as Command4, Option as Option5 } from "commander";
import { match as match2 } from "./node.js";

// web/cli/known.ts
import { CksError as CksError18 } from "./node.js";

// web/files/common/source.ts
async function bytesOf(file) {
  if (typeof file?.arrayBuffer !== "function") throw mustBe("invalid-input", "file", "a File or a Blob", file);
  return new Uint8Array(await file.arrayBuffer());
}

// web/files/common/text.ts
import { CksError as CksError12 } from "./node.js";
var loadDecoder = () => library("@exodus/bytes", import("@exodus/bytes/encoding-browser.js"));
async function decodeText(bytes, encoding = "utf-8") {
  const { getBOMEncoding, TextDecoder: TextDecoder2 } = await loadDecoder();
  const name = getBOMEncoding(bytes) ?? encoding;
  const notText = (detail2 = "") => new CksError12(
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
var evenLineEnds = (text) => text.replace(/\r\n?/g, "\n");
var isBlank = (text) => !/\S/.test(text);

// web/files/pairs/find-names.ts
var MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split(" ");
var MONTH = `(?:${MONTHS.join("|")})[a-z]{0,6}`;
var DATE = new RegExp(`^(?:\\d{1,4}[-/. ]+(?:\\d\\d?|${MONTH})|${MONTH}[-. ]*\\d\\d?)(?:[-/. ]+\\d{1,4})?$`, "i");
var NUMBER = /^[+-]?\d+([.,]\d+)?(e[+-]?\d+)?$/i;
var FRAGILE = new RegExp(
  `^(0\\d+|\\d+e\\d+|\\d{12,}|\\d\\d?[-/]\\d\\d?|(${MONTHS.join("|")}|sept|march)-?\\d\\d?)$`,
  "i"
);
var MOSTLY = 0.9;
var loosen = (name) => name.normalize().replace(/\s+/g, " ").trim();
function valuesOf(name, isSaved) {
  if (NUMBER.test(name)) {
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
    loose ??= indexBy(names, (each) => [loosen(each), ...valuesOf(each, false)]);
    const key = [loosen(name), ...valuesOf(name.trim(), true)].find((each) => loose?.has(each));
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

// web/files/pairs/rows.ts
import { CksError as CksError17 } from "./node.js";

// web/files/platform/node.ts
import { CksError as CksError13 } from "./node.js";
import { setImmediate } from "node:timers/promises";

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

// web/files/platform/pace.ts
var SLICE_MILLISECONDS = 16;
function createPace(signal) {
  let sliceStart = performance.now();
  return async () => {
    if (performance.now() - sliceStart > SLICE_MILLISECONDS) {
      await setImmediate();
      sliceStart = performance.now();
    }
    signal?.throwIfAborted();
  };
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

// web/files/tables/columns.ts
var plainHeading = (heading) => heading.trim().normalize().toLowerCase();
var sameHeading = (first, second) => plainHeading(first) === plainHeading(second);
function underHeadings(rows, wanted) {
  const at = rows.findIndex(({ cells }) => wanted.every((heading) => cells.some((cell) => sameHeading(cell, heading))));
  return at < 0 ? void 0 : { headings: rows[at].cells.map(plainHeading), body: rows.slice(at + 1) };
}

// web/files/tables/delimited.ts
import { CksError as CksError14 } from "./node.js";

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
  throw new CksError14(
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
    const fits = (line) => line.length === cells.length && cells.every((cell, at) => !isCode(cell) || isCode(line[at]) || !line[at]);
    return (lines.length - 1) * (cells.length - 1) > 1 && lines.every(fits);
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
  return new Promise((resolve4, reject) => {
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
          resolve4({ rows, broken: number + 1 });
          return parser.abort();
        }
        parser.pause();
        pace().then(() => checkTableSize(rows.length, cellCount)).then(() => parser.resume()).catch(reject);
      },
      complete: () => resolve4({ rows })
    });
  });
}

// web/files/tables/delimiter.ts
var DELIMITERS = ["	", ";", ",", "|"];
var NO_DELIMITER = "\0";
var PREVIEW = { rows: 50, characters: 5e5 };
async function preview(text, delimiter, fastMode) {
  const settings = { delimiter, fastMode, newline: "\n", preview: PREVIEW.rows, skipEmptyLines: "greedy" };
  return (await loadPapa()).parse(text.slice(0, PREVIEW.characters), settings).data;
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

// web/files/tables/workbook.ts
import { CksError as CksError16 } from "./node.js";

// web/files/common/archive.ts
import { CksError as CksError15 } from "./node.js";
var LARGEST_PLAIN_ZIP = 2 ** 32;
var loadZip = () => library("@zip.js/zip.js", import("@zip.js/zip.js/lib/zip-core-native.js"));
var listArchive = (archive, options = {}) => listEntries(archive, options).catch((cause) => {
  if (cause instanceof CksError15 || archive.size < LARGEST_PLAIN_ZIP) throw cause;
  const message = "It is over 4 GiB, which is too large for a zip without a whole Zip64 index. Unpack it first.";
  throw new CksError15("too-large", message, { cause });
});
async function listEntries(archive, { nameEncoding, growth = FILE_LIMITS.unpackedGrowth }) {
  const reader = await openArchive(archive, nameEncoding);
  const entries = [];
  let unpacked = 0;
  for await (const entry of reader.getEntriesGenerator()) {
    if (entry.directory) continue;
    if (entry.encrypted) throw new CksError15("encrypted", "It is protected by a password. Unpack it first.");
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
    const isCode2 = /^[^.,%E/]*00[^.,%E/]*$/i.test(code.replace(/"[^"]*"|\\.|\[[^\]]*\]/g, ""));
    return isCode2 ? (value) => Number.isSafeInteger(value) ? format(code, value) : void 0 : void 0;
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
    throw new CksError16(code, message, { cause });
  }
}
async function readSheets(bytes, pace) {
  if (startsWith(bytes, COMPOUND_FILE)) {
    throw new CksError16("encrypted", "It has a password, or is an old .xls file. Save it as .xlsx without a password.");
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
      const isText = has.t === "inlineStr" || has.t === "str" || has.t === "e";
      cells[column - 1] = has.t === "s" ? strings[Number(value)] ?? "" : isText ? unescapeCell(value) : format(value, has);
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
    throw new CksError16("unreadable", "It is not an Excel workbook. Save it again as .xlsx.");
  }
  const { Parser } = await library("htmlparser2", import("htmlparser2"));
  return async (path, visit) => {
    const xml = new TextDecoder().decode(await entries.find(({ name }) => name === path)?.bytes());
    const open = [{ tag: "", has: {}, text: "" }];
    const parser = new Parser(
      {
        onopentag: (name, has) => open.push({ tag: name.slice(name.indexOf(":") + 1), has, text: "" }),
        ontext(text) {
          open[open.length - 1].text += text;
        },
        onclosetag() {
          const closed = open.pop();
          if (closed) visit(closed.tag, closed.has, closed.text, open.at(-1)?.tag);
        }
      },
      { xmlMode: true }
    );
    for (let start = 0; start < xml.length; start += CHUNK_LENGTH2) {
      parser.write(xml.slice(start, start + CHUNK_LENGTH2));
      await pace();
    }
    if (open.length > 1) throw new Error(`${path} is cut short`);
  };
}

// web/files/pairs/rows.ts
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
function checkVersion(version2) {
  if (Number(version2) === JSON_FORMAT.version) return;
  const versions = `version ${JSON.stringify(version2)}, and this release reads version ${JSON_FORMAT.version}`;
  throw new CksError17("invalid-input", `The table of pairs has ${versions}. Update convex-kernelized-sorting.`);
}
function readWorkbookRows(sheets) {
  const [main, decisions, about, original] = [SHEETS.pairs, SHEETS.decisions, SHEETS.about, SHEETS.original].map(
    (wanted) => sheets.find(({ name }) => sameHeading(name, wanted))
  );
  const [format, version2] = cellsUnder(about?.rows ?? [], Object.keys(JSON_FORMAT))?.[0]?.cells ?? [];
  if (format === JSON_FORMAT.format) checkVersion(version2);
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
  const pairs = readList2(table.pairs, "pairs");
  const rows = table.decisions ? readDecisions(table.decisions).map((row) => ({ ...row, decided: true })) : pairs;
  return rows.map((row, index) => ({ ...row, row: index + 1 }));
}
var readDecisions = ({ known, forbidden }) => [
  ...readList2(known, "decisions.known"),
  ...readList2(forbidden, "decisions.forbidden").map((pair) => ({ ...pair, forbidden: true }))
];
function readList2(list, field) {
  if (!Array.isArray(list)) throw notPairs(`its "${field}" is not a list.`);
  return list.map((pair, index) => {
    const isName = (name) => name === null || typeof name === "string";
    if (isName(pair?.a) && isName(pair?.b)) return { a: pair.a, b: pair.b };
    throw notPairs(`pair ${index + 1} of "${field}" needs an "a" and a "b", each a name or null.`);
  });
}

// web/files/pairs/parse.ts
var OPTIONS = {
  pairing: oneOf("one-to-one", "many-to-one", "one-to-many"),
  decisionsOnly: oneOf(true, false),
  columns: columnsRule
};
var SHARED_SIDE = { "one-to-one": void 0, "many-to-one": "b", "one-to-many": "a" };
async function placeRows(file, names, options) {
  const bytes = await bytesOf(file);
  const { pairing = "one-to-one", decisionsOnly, columns } = readSettings(options, "options", OPTIONS, "parsePairs()");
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

// web/cli/known.ts
async function readKnown(path, names, options) {
  const file = await openFile(path, "Give --known the path of a table of pairs.");
  const { known, forbidden, unplaced, namesAny } = await placeRows(file, names, options).catch(blame(path));
  warnOfEach(
    path,
    unplaced.map(({ row, message }) => `skipped row ${row}: ${message}`)
  );
  if (!namesAny && unplaced.length > 0) {
    throw new CksError18("invalid-input", `${path}: No row fits either set. Give the sets that the table was made from.`);
  }
  if (known.length + forbidden.length + unplaced.length === 0) tell(`warning: ${path} holds no decisions.`);
  else tell(`${path}: ${counted(known.length, "known row")}, ${counted(forbidden.length, "forbidden pair")}`);
  return { known, forbidden };
}

// web/cli/match.ts
var SIDES3 = ["A", "B"];
var UNRELIABLE_STATUS = 2;
var METHODS2 = ["auto", ...Object.keys(LIMITS.items)];
var PAIRINGS = ["one-to-one", "many-to-one", "one-to-many"];
var EXAMPLES4 = `
Examples:
  cks match shop.csv supplier.csv -o joined.xlsx
  cks match english/ german/ -o pairs.csv
  cks match english/ german/ --known checked.csv --min-confidence 0.9
  cks match en/ de/ -o memory.tmx --language-a en --language-b de --glossary-out terms.csv
  cks match left.txt right.txt --split line --json
  cks match offers.csv catalogue.csv --pairing many-to-one
  cks match shop.xlsx feed.csv --sheet-a Prices --id-column-b sku --encoding windows-1252
  cks match edges-1.csv edges-2.csv --directed

Exit status: 0 for a reliable result, 2 for an unreliable one, 1 for a refusal or a failed write.`;
function matchCommand() {
  const command = new Command4("match").summary("pair the items of two folders or files").description("Pairs the items of A with those of B, and prints CSV with the header a,b,confidence.").argument("<A>", "a folder, a .zip, or a file that holds many items").argument("<B>", "the same, for the other set");
  return addReadingFlags(command, SIDES3).optionsGroup("Matching:").addOption(
    new Option5("--pairing <kind>", "many-to-one lets items of A share one of B; default one-to-one").choices(
      PAIRINGS
    )
  ).option("--known <file>", "a table of pairs to keep, as CSV, JSON or .xlsx, or the demo's saved decisions").option("--glossary <file>", "a table of terms that correspond, those of A first").addOption(new Option5("--method <name>", "how to match; default auto").choices(METHODS2)).option("--no-hints", "use only the structure within each set").addOption(
    confidenceOption(
      "leave less certain pairs unmatched, or with 0 pair all that can be; default: leave out what likely has no partner"
    )
  ).addOption(numberOption("--tolerance <gap>", "where method cks stops; default 0.01", "above 0", (gap) => gap > 0)).addOption(countOption("--max-iterations <n>", "the most iterations to run")).addOption(seedOption()).addOption(threadsOption()).optionsGroup("Output:").addOption(outputOption(PAIR_FORMATS)).option("--json", "print JSON, with the solver's report").option("--language-a <code>", "for .tmx: the language of A, such as en").option("--language-b <code>", "for .tmx: the language of B").option("--glossary-out <file>", "also write the terms that the match learned, as CSV").addHelpText("after", EXAMPLES4).action(run4);
}
async function run4(pathA, pathB, flags) {
  const { readings, rest } = takeReadings(flags, SIDES3);
  const { hints, known: knownPath, output, json, glossary: glossary2, glossaryOut, languageA, languageB, ...solver } = rest;
  const inputs = [pathA, pathB, glossary2 ?? [], knownPath ?? []].flat();
  const destination = await chooseDestination({ output, json }, PAIR_FORMATS, inputs);
  const languages = { languageA, languageB };
  checkLanguages(destination.format, languages);
  const learned = glossaryOut === void 0 ? void 0 : await chooseGlossaryOutput(glossaryOut, output, inputs);
  const terms = glossary2 === void 0 ? void 0 : await readGlossaryFile(glossary2);
  if (destination.format === "tmx") for (const { options } of readings) options.as ??= "documents";
  const [a, b] = await readBoth([pathA, pathB], readings);
  if ("graph" in a.set && "graph" in b.set && a.set.graph.directed !== b.set.graph.directed) {
    tell("warning: Only one graph was read as directed. Add --directed or --no-directed.");
  }
  const names = { a: a.names, b: b.names };
  if (names.a.length === 1 && names.b.length === 1 && "documents" in a.set && !readings[0].options.split) {
    tell("warning: Each set is a single document. To match their parts, add --split line or --split paragraph.");
  }
  const decisions = knownPath === void 0 ? void 0 : await readKnown(knownPath, names, { pairing: solver.pairing, columns: { a: a.columns, b: b.columns } });
  const toFile = output !== void 0 && output !== "-";
  const job = {
    names: { a: destination.shown(names.a), b: destination.shown(names.b) },
    sets: { a: a.set, b: b.set },
    languages,
    join: chooseJoin(a, b, toFile)
  };
  await checkFormat(destination.format, job);
  learned?.check(job.sets);
  const result = await match2(a.set, b.set, {
    ...solver,
    unmatched: solver.minConfidence === void 0 ? "likely" : "fewest",
    ...decisions,
    glossary: terms,
    hints: hints ? void 0 : false,
    soft: false,
    onProgress: showProgress
  }).catch(reword({ sets: { a: { path: pathA, names: names.a }, b: { path: pathB, names: names.b } } }));
  const isWritten = result.reliable || destination.format !== "tmx";
  if (isWritten) await destination.write({ ...job, result });
  summarise3(result);
  if (toFile && destination.format === "csv") warnOfFragileCells(job);
  if (result.reliable) return learned?.write({ ...job, result }, solver.threads);
  const couldPairMore = result.unmatchedA.length > 0 && result.unmatchedB.length > 0;
  if (isWritten && couldPairMore) tell("To see the best guess for every item, add --min-confidence 0.");
  if ([a, b].every(({ tables }) => /^_?id$/i.test(tables?.[0].idColumn ?? "")) && !readings[0].options.columns) {
    tell('The column "id" was not matched on. If both tables use the same ids, name it in --columns.');
  }
  for (const path of [isWritten ? void 0 : output, glossaryOut]) {
    if (path) tell(`warning: ${path} was not written, because the result is not reliable.`);
  }
  process.exitCode = UNRELIABLE_STATUS;
}
function summarise3({ pairs, unmatchedA, unmatchedB, report }) {
  const unsure = pairs.filter(({ confidence }) => confidence < 0.5).length;
  const unmatched = `${unmatchedA.length} of A and ${unmatchedB.length} of B unmatched`;
  const hints = report.hintsUsed ? "hints used" : "no hints used";
  tell(`${counted(pairs.length, "pair")}, ${unsure} with confidence below 0.5; ${unmatched}; ${hints}`);
  const evidence = report.evidence.map(({ name, weight }) => `${name} (${weight.toPrecision(2)})`);
  if (evidence.length > 0) tell(`evidence: ${evidence.join(", ")}`);
  if (report.overlap !== void 0) tell(`overlap: about ${counted(Math.round(report.overlap), "true pair")}`);
  for (const { message } of report.warnings) tell(`warning: ${message}`);
}

// web/cli/main.ts
var { version } = createRequire(import.meta.url)("../package.json");
var answer = "";
var program = new Command5("cks").description(
  "Pair up two sets of documents, images or vectors with no similarity measure between them, or lay out one set."
).version(version).configureOutput({
  writeOut(text) {
    answer += text;
  },
  outputError: (text, write) => write(text.split("\n").map(printable).join("\n"))
}).exitOverride().showHelpAfterError("Add --help to see the options.");
for (const command of [matchCommand(), groupCommand(), alignCommand(), layoutCommand()])
  program.addCommand(command.copyInheritedSettings(program));
console.log = console.error;
process.stderr.on("error", () => {
});
try {
  await program.parseAsync().catch((error) => {
    if (!(error instanceof CommanderError)) throw error;
    process.exitCode = error.exitCode;
  });
  if (answer) await print(answer);
} catch (error) {
  if (!(error instanceof CksError19)) throw error;
  tell(`error: ${error.message}`);
  process.exitCode = 1;
}
