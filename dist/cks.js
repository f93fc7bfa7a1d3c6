#!/usr/bin/env node

// web/cli/main.ts
import { createRequire } from "node:module";
import { Command as Command3, CommanderError } from "commander";
import { CksError as CksError10 } from "./node.js";

// web/cli/layout.ts
import { Command, InvalidArgumentError as InvalidArgumentError2, Option as Option4 } from "commander";

// web/files/tables/delimited.ts
import { CksError as CksError2 } from "./node.js";

// web/files/common/problems.ts
import { CksError } from "./node.js";
async function library(name, loading) {
  try {
    return await loading;
  } catch (cause) {
    const remedy = "document" in globalThis ? "Check the connection, and reload." : `Run: npm install ${name}`;
    throw new CksError("missing-reader", `It needs the package ${name}, which did not load. ${remedy}`, { cause });
  }
}

// web/common/values.ts
var isCount = (value) => Number.isSafeInteger(value) && value >= 0;
var isPositiveCount = (value) => isCount(value) && value > 0;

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

// web/files/tables/delimited.ts
var loadPapa = async () => (await library("papaparse", import("papaparse"))).default;

// web/files/pairs/cells.ts
var FORMULA = /^['\s]*[=+\-@\t\r\n]/;
var escapeName = (name) => FORMULA.test(name) ? `'${name}` : name;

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

// web/cli/layout.ts
import { layout } from "./node.js";

// web/cli/inputs.ts
import { InvalidArgumentError, Option } from "commander";
import { readSet } from "./files-node.js";

// web/cli/terminal.ts
var BAR_WIDTH = 24;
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
function showProgress({ stage, fraction }) {
  const bar = "\u2588".repeat(Math.round(fraction * BAR_WIDTH)).padEnd(BAR_WIDTH, "\u2591");
  const line = `${bar} ${String(Math.floor(fraction * 100)).padStart(3)}% ${stage}`;
  drawBar(fraction < 1 ? line.slice(0, (process.stderr.columns || Infinity) - 1) : "");
}
function drawBar(line) {
  if (hasBar && line !== shownBar) process.stderr.write(CLEAR_LINE + line);
  shownBar = line;
}

// web/cli/wording.ts
import { CksError as CksError3 } from "./node.js";
var OPTION = "options.";
var flagOf = (option) => `--${option.replace(/[A-Z]/g, "-$&").toLowerCase()}`;
function nameOf({ text, argument, item, column }, { sets, flags }) {
  const set = sets?.[argument];
  if (!set) return flags?.[argument] ?? (argument.startsWith(OPTION) ? flagOf(argument.slice(OPTION.length)) : text);
  if (item === void 0) return set.path;
  return `${column === void 0 ? "" : `number ${column + 1} of `}"${set.names[item]}" in ${set.path}`;
}
function reword(naming, prefix = "") {
  return (error) => {
    if (!(error instanceof CksError3)) throw error;
    const parts = error.parts.map((part) => typeof part === "string" ? part : nameOf(part, naming));
    throw new CksError3(error.code, [prefix, ...parts]);
  };
}
var blame = (path, naming = {}) => reword(naming, `${path}: `);

// web/cli/inputs.ts
function numberOption(flags, description, expected, accepts) {
  return new Option(flags, description).argParser((text) => {
    if (text.trim() !== "" && accepts(Number(text))) return Number(text);
    throw new InvalidArgumentError(`It must be ${expected}.`);
  });
}
var countOption = (flags, description) => numberOption(flags, description, "a positive integer", isPositiveCount);
var seedOption = () => numberOption("--seed <n>", "the random seed; default 0", "an integer", Number.isSafeInteger);
var threadsOption = () => countOption("--threads <n>", "the most threads to use");
async function readInput(path, { options, flags }) {
  const input = await readSet(path, { ...options, onProgress: showProgress }).catch((error) => {
    if (error?.code === "not-found") throw error;
    return blame(path, { flags })(error);
  });
  for (const { name, message } of input.skipped) tell(`warning: ${path}: skipped ${name}: ${message}`);
  for (const { message } of input.warnings ?? []) tell(`warning: ${path}: ${message}`);
  tell(`${path}: ${counted(input.names.length, "item")}, read as ${describeKind(input.set)}`);
  if (input.tables?.length === 1) tell(`${path}: ${describeTable(input.tables[0], input.set)}`);
  if (input.unusedColumns && !options.as && !options.column && !options.columns) {
    const unused = counted(input.unusedColumns.length, "column");
    tell(`${path}: ${unused} not used (${input.unusedColumns.join(", ")}); --as records would use them all`);
  }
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

// web/cli/output.ts
import { statSync as statSync2 } from "node:fs";
import { extname } from "node:path";
import { Option as Option2 } from "commander";
import { CksError as CksError5 } from "./node.js";

// web/cli/write.ts
import { randomBytes } from "node:crypto";
import * as fs from "node:fs";
import { Socket } from "node:net";
import { dirname, join, resolve } from "node:path";
import { getSystemErrorMap } from "node:util";
import { CksError as CksError4 } from "./node.js";
function writeFailed(place, cause) {
  const { errno = 0, code, message } = cause;
  const reason = getSystemErrorMap().get(errno)?.[1] ?? code ?? message;
  return new CksError4("write-failed", `${place} could not be written: ${reason}.`, { cause });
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
function writeFile(path, output) {
  return guarded(`'${path}'`, () => {
    const old = fs.statSync(path, { throwIfNoEntry: false });
    if (old && !old.isFile()) fs.writeFileSync(path, output);
    else replace(behindLinks(path), output, old?.mode);
  });
}
function behindLinks(path) {
  if (!fs.lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return path;
  return behindLinks(resolve(fs.realpathSync(dirname(path)), fs.readlinkSync(path)));
}
function replace(path, output, mode) {
  const temporary = join(dirname(path), `.cks-${randomBytes(6).toString("hex")}.tmp`);
  const file = fs.openSync(temporary, "wx", mode);
  try {
    try {
      if (mode !== void 0) fs.fchmodSync(file, mode);
      fs.writeFileSync(file, output);
      fs.fsyncSync(file);
    } finally {
      fs.closeSync(file);
    }
    fs.renameSync(temporary, path);
  } catch (error) {
    fs.rmSync(temporary, { force: true });
    throw error;
  }
}

// web/cli/output.ts
var extensionsOf = (formats) => Object.keys(formats).map((format) => `.${format}`).join(", ");
var outputOption = (formats) => new Option2("-o, --output <file>", `write to a file, whose extension picks the format: ${extensionsOf(formats)}`);
async function chooseDestination({ output, json }, formats, inputs) {
  const path = output === "-" ? void 0 : output;
  const format = extname(path ?? "").slice(1).toLowerCase() || (json ? "json" : "csv");
  const refuse = (reason) => new CksError5("invalid-option", `'${path}' ${reason}`);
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
      await (path ? writeFile(path, written) : print(written));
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

// web/cli/reading-flags.ts
import { Option as Option3 } from "commander";
function parseHeadings(text, earlier = []) {
  const cells = Array.from(text.matchAll(/\s*"((?:[^"]|"")*)"\s*(?=,|$)|[^,]+/g));
  return [...earlier, ...cells.map(([cell, quoted]) => quoted?.replaceAll('""', '"') ?? cell.trim())];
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
End any reading flag with -a or -b to set it for one side, as in --as-a or --id-column-b.`;
function optionsFor(name, side) {
  const { value, about, choices, parse, negated } = FLAGS[name];
  const flag = flagOf(name + side);
  const option = new Option3(value ? `${flag} ${value}` : flag, about);
  if (choices) option.choices(choices);
  if (parse) option.argParser(parse);
  const options = negated ? [option, new Option3(`--no-${flag.slice(2)}`, negated)] : [option];
  return options.map((each) => each.hideHelp(side !== ""));
}
function addReadingFlags(command, sides = []) {
  command.optionsGroup("Reading:");
  for (const option of NAMES.flatMap((name) => ["", ...sides].flatMap((side) => optionsFor(name, side)))) {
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

// web/cli/layout.ts
var METHODS = ["auto", "cks", "ks"];
var FORMATS = {
  csv: (places) => writeCsv([["name", "x", "y"], ...places.map(({ name, x, y }) => [name, String(x), String(y)])]),
  json: (positions) => `${JSON.stringify({ format: "cks-layout", version: 1, positions }, null, 2)}
`
};
var EXAMPLES = `
Examples:
  cks layout photos/ -o layout.csv
  cks layout photos.zip --grid 16x20 --seed 1
  cks layout titles.txt --split line --json`;
function layoutCommand() {
  const command = new Command("layout").summary("arrange one set on a grid, with similar items near each other").description("Gives each item a cell of a grid, and prints CSV with the header name,x,y: column and row, from 0.").argument("<SET>", "a folder, a .zip, or a file that holds many items");
  return addReadingFlags(command).optionsGroup("Arranging:").option("--grid <ROWSxCOLS>", "the size of the grid, such as 16x20; default near-square", parseGrid).addOption(new Option4("--method <name>", "how to arrange; default auto").choices(METHODS)).addOption(seedOption()).addOption(threadsOption()).optionsGroup("Output:").addOption(outputOption(FORMATS)).option("--json", "print JSON").addHelpText("after", EXAMPLES).action(run);
}
function parseGrid(text) {
  const [, rows, cols] = /^([1-9]\d*) *[x×] *([1-9]\d*)$/i.exec(text) ?? [];
  if (!rows) throw new InvalidArgumentError2("It must be the numbers of rows and columns, such as 16x20.");
  return { rows: Number(rows), cols: Number(cols) };
}
async function run(path, flags) {
  const { readings, rest } = takeReadings(flags);
  const { grid, output, json, ...solver } = rest;
  const destination = await chooseDestination({ output, json }, FORMATS, [path]);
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
import { Command as Command2, Option as Option5 } from "commander";
import { match } from "./node.js";

// web/cli/glossary.ts
import { resolve as resolve2 } from "node:path";
import { CksError as CksError7 } from "./node.js";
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

// web/cli/glossary.ts
async function readGlossaryFile(path) {
  const file = await openFile(path, "Give --glossary the path of a table of terms.");
  const entries = await parseGlossary(file).catch(blame(path));
  tell(`${path}: ${counted(entries.length, "term pair")}`);
  return entries;
}
async function chooseGlossaryOutput(path, pairsPath = "-", inputs = []) {
  if (resolve2(path) === resolve2(pairsPath)) {
    throw new CksError7("invalid-option", `The pairs and the glossary would both go to '${path}'. Name two files.`);
  }
  const destination = await chooseDestination({ output: path }, { csv: formatGlossary }, inputs);
  return {
    check({ a, b }) {
      if ([a, b].every((set) => "documents" in set || "records" in set || "graph" in set && set.graph.labels)) return;
      throw new CksError7("invalid-option", "--glossary-out needs two sets that hold words, such as documents.");
    },
    async write({ sets, result }, threads) {
      const entries = await glossary(sets.a, sets.b, result, { threads, onProgress: showProgress });
      await destination.write(entries);
      if (entries.length > 0) tell(`${path}: ${counted(entries.length, "term pair")} learned`);
      else tell(`warning: ${path} has no terms: a glossary takes some dozens of confident pairs.`);
    }
  };
}

// web/cli/known.ts
import { CksError as CksError8 } from "./node.js";
import { parsePairs } from "./files-node.js";
async function readKnown(path, names, options) {
  const file = await openFile(path, "Give --known the path of a table of pairs.");
  const { known, forbidden, unplaced } = await parsePairs(file, names, options).catch(blame(path));
  for (const { row, message } of unplaced) tell(`warning: ${path}: skipped row ${row}: ${message}`);
  const placed = known.length + forbidden.length;
  if (placed === 0 && unplaced.length > 0) {
    throw new CksError8("invalid-input", `${path}: No row fits these sets. Give the sets that the table was made from.`);
  }
  if (placed === 0) tell(`warning: ${path} holds no decisions.`);
  else tell(`${path}: ${counted(known.length, "known row")}, ${counted(forbidden.length, "forbidden pair")}`);
  return { known, forbidden };
}

// web/cli/pair-formats.ts
import { CksError as CksError9 } from "./node.js";
import { formatPairs, formatTmx, formatWorkbook } from "./files-node.js";
var PAIR_FORMATS = {
  csv: ({ result, names, sets, toFile }) => formatPairs(result, names, { sets: toFile ? sets : void 0 }),
  json: ({ result, names }) => formatPairs(result, names, { format: "json" }),
  xlsx: ({ result, names, sets }) => formatWorkbook(result, names, { sets }),
  tmx: ({ result, names, sets, languages }) => formatTmx(result, names, { sets, ...languages })
};
async function checkFormat(format, { names, sets, languages }) {
  const given = [languages.languageA, languages.languageB].filter((code) => code !== void 0);
  if (format !== "tmx" && given.length > 0) {
    throw new CksError9("invalid-option", "--language-a and --language-b are for TMX. Remove them, or add -o FILE.tmx.");
  }
  if (format === "xlsx") await formatWorkbook({ pairs: [] }, names, { sets });
  if (format !== "tmx") return;
  await formatTmx({ pairs: [] }, names, { sets, ...languages }).catch(reword({}));
  if (given.length < 2) tell("warning: Translation tools need both languages. Add --language-a and --language-b.");
}

// web/cli/match.ts
var SIDES = ["A", "B"];
var METHODS2 = ["auto", ...Object.keys(LIMITS.items)];
var PAIRINGS = ["one-to-one", "many-to-one", "one-to-many"];
var EXAMPLES2 = `
Examples:
  cks match english/ german/ -o pairs.csv
  cks match english/ german/ --known checked.csv --min-confidence 0.5
  cks match en/ de/ -o memory.tmx --language-a en --language-b de --glossary-out terms.csv
  cks match left.txt right.txt --split line --json
  cks match offers.csv catalogue.csv --as records --pairing many-to-one
  cks match shop.xlsx feed.csv --sheet-a Prices --id-column-b sku --encoding windows-1252
  cks match edges-1.csv edges-2.csv --directed`;
function matchCommand() {
  const command = new Command2("match").summary("pair the items of two folders or files").description("Pairs the items of A with those of B, and prints CSV with the header a,b,confidence.").argument("<A>", "a folder, a .zip, or a file that holds many items").argument("<B>", "the same, for the other set");
  return addReadingFlags(command, SIDES).optionsGroup("Matching:").addOption(
    new Option5("--pairing <kind>", "many-to-one lets items of A share one of B; default one-to-one").choices(
      PAIRINGS
    )
  ).option("--known <file>", "a table of pairs to keep, as CSV, JSON or .xlsx, or the demo's saved decisions").option("--glossary <file>", "a table of terms that correspond, those of A first").addOption(new Option5("--method <name>", "how to match; default auto").choices(METHODS2)).option("--no-hints", "use only the structure within each set").addOption(
    numberOption(
      "--min-confidence <p>",
      "leave less certain pairs unmatched",
      "from 0 to 1",
      (p) => p >= 0 && p <= 1
    )
  ).addOption(numberOption("--tolerance <gap>", "where method cks stops; default 0.01", "above 0", (gap) => gap > 0)).addOption(countOption("--max-iterations <n>", "the most iterations to run")).addOption(seedOption()).addOption(threadsOption()).optionsGroup("Output:").addOption(outputOption(PAIR_FORMATS)).option("--json", "print JSON, with the solver's report").option("--language-a <code>", "for .tmx: the language of A, such as en").option("--language-b <code>", "for .tmx: the language of B").option("--glossary-out <file>", "also write the terms that the match learned, as CSV").addHelpText("after", EXAMPLES2).action(run2);
}
async function run2(pathA, pathB, flags) {
  const { readings, rest } = takeReadings(flags, SIDES);
  const { hints, known: knownPath, output, json, glossary: glossary2, glossaryOut, languageA, languageB, ...solver } = rest;
  const inputs = [pathA, pathB, glossary2 ?? []].flat();
  const destination = await chooseDestination({ output, json }, PAIR_FORMATS, inputs);
  const learned = glossaryOut === void 0 ? void 0 : await chooseGlossaryOutput(glossaryOut, output, [...inputs, knownPath ?? []].flat());
  const terms = glossary2 === void 0 ? void 0 : await readGlossaryFile(glossary2);
  const a = await readInput(pathA, readings[0]);
  const b = await readInput(pathB, readings[1]);
  if (!readings.some(({ options }) => options.as)) warnOfUnlikeReadings(a.set, b.set);
  const names = { a: a.names, b: b.names };
  if (names.a.length === 1 && names.b.length === 1 && "documents" in a.set && !readings[0].options.split) {
    tell("warning: Each set is a single document. To match their parts, add --split line or --split paragraph.");
  }
  const decisions = knownPath === void 0 ? void 0 : await readKnown(knownPath, names, { pairing: solver.pairing });
  const job = {
    names: { a: destination.shown(names.a), b: destination.shown(names.b) },
    sets: { a: a.set, b: b.set },
    languages: { languageA, languageB },
    toFile: output !== void 0 && output !== "-"
  };
  await checkFormat(destination.format, job);
  learned?.check(job.sets);
  const result = await match(a.set, b.set, {
    ...solver,
    ...decisions,
    glossary: terms,
    hints: hints ? void 0 : false,
    soft: false,
    onProgress: showProgress
  }).catch(reword({ sets: { a: { path: pathA, names: names.a }, b: { path: pathB, names: names.b } } }));
  await destination.write({ ...job, result });
  summarise(result);
  await learned?.write({ ...job, result }, solver.threads);
}
function warnOfUnlikeReadings(a, b) {
  if ("records" in a !== "records" in b) {
    tell("warning: Only one set was read as records. To compare their columns, add --as records.");
  } else if ("graph" in a && "graph" in b && a.graph.directed !== b.graph.directed) {
    tell("warning: Only one graph was read as directed. Add --directed or --no-directed.");
  }
}
function summarise({ pairs, unmatchedA, unmatchedB, report }) {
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
var program = new Command3("cks").description(
  "Pair up two sets of documents, images or vectors with no similarity measure between them, or lay out one set."
).version(version).configureOutput({
  writeOut(text) {
    answer += text;
  },
  outputError: (text, write) => write(text.split("\n").map(printable).join("\n"))
}).exitOverride().showHelpAfterError("Add --help to see the options.");
for (const command of [matchCommand(), layoutCommand()]) program.addCommand(command.copyInheritedSettings(program));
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
  if (!(error instanceof CksError10)) throw error;
  tell(`error: ${error.message}`);
  process.exitCode = 1;
}
