// web/common/error.ts
var CksError = class extends Error {
  name = "CksError";
  /** Such as 'invalid-input', 'invalid-option' or 'too-large'. docs/api.md and docs/files.md list them all. */
  code;
  /** The argument or option at fault, such as 'a' or 'options.known', if one is. */
  argument;
  /** The index of its item, row or pair that is at fault, if one is. */
  item;
  /** The message in pieces, so that a command or a page can call each place by the name that its user knows. */
  parts;
  /** The first place that the message mentions is the one at fault, unless `argument` is given. */
  constructor(code, message, options) {
    const parts = [message ?? ""].flat();
    super(parts.map((part) => typeof part === "string" ? part : part.text).join(""), options);
    this.code = code;
    this.parts = parts;
    const blamed = options?.argument ? void 0 : parts.find((part) => typeof part !== "string");
    this.argument = options?.argument ?? blamed?.argument;
    this.item = blamed?.item;
  }
};

// web/common/mention.ts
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
function checkHaveTexts(sets, needer, code) {
  for (const [name, set] of Object.entries(sets)) {
    if (set.kind === "documents" || set.kind === "records" || set.kind === "graph" && set.labels) continue;
    const needs = "needs documents, records or labelled graphs, but ";
    throw refusal(code, needer, needs, mention(name), ` is { ${set.kind} } and holds no words.`);
  }
}
function snapshotGlossary(entries = [], sets) {
  if (entries.length > 0) checkHaveTexts(sets, "options.glossary", "invalid-option");
  return readGlossary(entries);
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

// web/input/options.ts
var DEFAULT_METHOD = "auto";
var DEFAULT_PAIRING = "one-to-one";
var DEFAULT_GROUP_CONFIDENCE = 0.5;
var DEFAULT_TOLERANCE = 0.01;
var LARGEST_COUNT = 2 ** 31 - 1;
var signal = rule(
  "an AbortSignal, such as an AbortController's .signal",
  (value) => isRecord(value) && typeof value.aborted === "boolean" && typeof value.addEventListener === "function"
);
var RUN_OPTIONS = {
  seed: rule("an integer", Number.isSafeInteger),
  threads: positiveInteger,
  signal,
  onProgress: rule("a function", (value) => typeof value === "function")
};
var minConfidence = rule(
  "a number from 0 to 1",
  (value) => typeof value === "number" && value >= 0 && value <= 1
);
var pairing = oneOf("one-to-one", "many-to-one", "one-to-many");
var OPTIONS_OF_EVERY_METHOD = {
  ...RUN_OPTIONS,
  hints: rule("false, unless the method is 'auto'", (value) => value === false),
  minConfidence,
  unmatched: oneOf("fewest", "likely"),
  maxIterations: positiveInteger,
  soft: oneOf(true, false)
};
var pairList = rule("an array of [a, b] pairs", Array.isArray);
var CONSTRAINTS = { known: pairList, forbidden: pairList };
var glossary = rule("an array of { a, b, weight? }", Array.isArray);
var anyHints = rule(
  "true, false or a matrix of scores, or { pairs }",
  (value) => typeof value === "boolean" || isList(value) || isRecord(value)
);
var OPTIONS_BY_METHOD = {
  auto: {
    ...CONSTRAINTS,
    hints: anyHints,
    glossary,
    pairing
  },
  cks: { ...CONSTRAINTS, tolerance: positiveNumber },
  ks: {},
  "ks-p": {},
  lsom: {},
  manifold: {},
  cca: {},
  length: {}
};
var METHODS = Object.keys(OPTIONS_BY_METHOD);
var knownMethod = oneOf(...METHODS);
function readMatchOptions(options) {
  const named = isRecord(options) ? options.method : void 0;
  const method = readSetting(named, "options.method", knownMethod) ?? DEFAULT_METHOD;
  if (isRecord(options)) refuseOptionsOfOtherMethods(options, method);
  const rules = { method: knownMethod, ...OPTIONS_OF_EVERY_METHOD, ...OPTIONS_BY_METHOD[method] };
  const given = readSettings(options, "options", rules, `match() with method '${method}'`);
  return {
    solver: {
      method,
      ...runSettings(given),
      pairing: ("pairing" in given ? given.pairing : void 0) ?? DEFAULT_PAIRING,
      tolerance: ("tolerance" in given ? given.tolerance : void 0) ?? DEFAULT_TOLERANCE,
      maxIterations: Math.min(given.maxIterations ?? 0, LARGEST_COUNT)
    },
    constraints: "known" in given ? { known: given.known, forbidden: given.forbidden } : {},
    hints: given.hints ?? method === "auto",
    glossary: "glossary" in given ? given.glossary : void 0,
    soft: given.soft,
    keeping: { minConfidence: given.minConfidence ?? 0, unmatched: given.unmatched ?? "fewest" },
    controls: { signal: given.signal, onProgress: given.onProgress }
  };
}
function readLayoutOptions(options) {
  const given = readSettings(options, "options", { method: oneOf("auto", "cks", "ks"), ...RUN_OPTIONS }, "layout()");
  return {
    solver: { method: given.method ?? "auto", ...runSettings(given) },
    controls: { signal: given.signal, onProgress: given.onProgress }
  };
}
function readRunOptions(options, owner) {
  return splitRunOptions(readSettings(options, "options", RUN_OPTIONS, owner));
}
function readExplainOptions(options) {
  const rules = { ...RUN_OPTIONS, glossary, hints: oneOf(true, false), pairing };
  const given = readSettings(options, "options", rules, "explain()");
  const { settings, controls } = splitRunOptions(given);
  const asMatched = { hints: given.hints ?? true, pairing: given.pairing ?? DEFAULT_PAIRING };
  return { settings: { ...settings, ...asMatched }, controls, glossary: given.glossary };
}
function readGroupOptions(options) {
  const given = readSettings(options, "options", { ...RUN_OPTIONS, ...CONSTRAINTS, minConfidence }, "group()");
  const { settings, controls } = splitRunOptions(given);
  return {
    settings: { ...settings, minConfidence: given.minConfidence ?? DEFAULT_GROUP_CONFIDENCE },
    constraints: { known: given.known, forbidden: given.forbidden },
    controls
  };
}
function readAlignOptions(options) {
  const known = rule("an array of { document, a, b }", Array.isArray);
  const given = readSettings(options, "options", { ...RUN_OPTIONS, glossary, known }, "align()");
  return { ...splitRunOptions(given), glossary: given.glossary, known: given.known };
}
function splitRunOptions(given) {
  return { settings: runSettings(given), controls: { signal: given.signal, onProgress: given.onProgress } };
}
function readAssignOptions(options) {
  return readSettings(options, "options", { maximize: oneOf(true, false), signal }, "assign()");
}
function readCandidateOptions(options) {
  return readSettings(options, "options", { count: positiveInteger }, "candidates()");
}
function refuseOptionsOfOtherMethods(options, method) {
  for (const name of presentKeys(options)) {
    const takers = METHODS.filter((other) => Object.hasOwn(OPTIONS_BY_METHOD[other], name));
    if (takers.length === 0 || takers.includes(method) || name in OPTIONS_OF_EVERY_METHOD) continue;
    throw refusal(
      "invalid-option",
      `options.${name}`,
      `has no meaning with method '${method}'. Remove it, or use method ${oneOf(...takers).expected}.`
    );
  }
}
function runSettings({ seed = 0, threads = 0 }) {
  return { seed: foldSeed(seed), threads: Math.min(threads, LARGEST_COUNT) };
}
function foldSeed(seed) {
  if (seed === 0) return 0;
  const highBits = Math.floor(seed / 2 ** 32);
  return (seed ^ Math.imul(highBits, 2654435761)) >>> 0 || 1;
}

// web/runtime/spawn-browser.ts
var BOOTSTRAP = `cksWorker.serve(self, {
  processors: navigator.hardwareConcurrency,
  spawn: (request, transfer) => new Promise((resolve, reject) => {
    const helper = new Worker(location.href, { name: name + ' helper' });
    helper.postMessage(request, transfer);
    helper.onmessage = (event) => event.data === 'ready' && resolve();
    helper.onerror = (event) => {
      event.preventDefault();
      reject(event);
    };
  }),
});`;
var canShareMemory = () => globalThis.crossOriginIsolated === true;
function spawnWorker(source, listener) {
  const url = URL.createObjectURL(new Blob([source, "\n", BOOTSTRAP], { type: "text/javascript" }));
  const worker2 = new Worker(url, { name: "convex-kernelized-sorting" });
  worker2.onmessage = (event) => listener.onReply(event.data);
  worker2.onmessageerror = () => listener.onDeath("a reply could not be read");
  worker2.onerror = (event) => {
    event.preventDefault();
    listener.onDeath(event.message || "the worker was blocked");
  };
  return {
    post: (request, transfer) => worker2.postMessage(request, transfer),
    // A worker never holds a page open.
    keepAlive: () => {
    },
    watch: (alarm) => {
      alarm.onmessage = (event) => listener.onDeath(event.data);
    },
    terminate: () => {
      worker2.terminate();
      URL.revokeObjectURL(url);
    }
  };
}

// web/common/failures.ts
var detail = (cause) => cause instanceof Error ? cause.message : String(cause);
var isOutOfMemory = (cause) => /out of memory|allocation failed|(not|cannot|failed to) allocate|ENOMEM/i.test(detail(cause));
function loadFailed(cause) {
  if (isOutOfMemory(cause)) return outOfMemory(cause);
  return new CksError(
    "load-failed",
    `The solver could not be loaded (${detail(cause)}). It needs Node 20 or a browser with WebAssembly SIMD and workers. A Content-Security-Policy must allow "script-src 'wasm-unsafe-eval'" and "worker-src blob:".`,
    { cause }
  );
}
function importFailed(cause) {
  return new CksError(
    "load-failed",
    `The solver's script could not be imported (${detail(cause)}). Check the connection, and that the package's dist/embedded.js, or the chunk that your bundler made of it, is deployed. Then reload.`,
    { cause }
  );
}
function workerFailed(cause) {
  if (isOutOfMemory(cause)) return outOfMemory(cause);
  return new CksError(
    "worker-failed",
    `The worker stopped unexpectedly (${detail(cause)}). The next call starts a new one; if the same input fails again, please report it.`,
    { cause }
  );
}
function outOfMemory(cause) {
  return new CksError("out-of-memory", `Memory ran out (${detail(cause)}). Use fewer or smaller items.`, { cause });
}

// web/sets/kind.ts
var OWN_KERNEL = { similarity: "auto", gamma: 0 };
var SIMILARITY = { similarity: oneOf("auto", "linear", "cosine", "gaussian"), gamma: positiveNumber };
function readKindSettings({ set, name, kind }, rules) {
  return readSettings({ ...set, [kind]: void 0 }, name, rules, `{ ${kind} }`);
}
function readItems(side) {
  const items = side.set[side.kind];
  if (!Array.isArray(items)) throw mustBe("invalid-input", side.path, "an array", items);
  checkItemCount(side, items.length);
  return Array.from(items);
}
function checkItemCount({ path, capacity }, count) {
  if (count === 0) throw refusal("invalid-input", path, "is empty. Give it at least one item.");
  checkLimit(path, count, "items", capacity.items, capacity.remedy);
}
function chooseKernel({ name }, { similarity = "auto", gamma }) {
  if (gamma === void 0) return { similarity, gamma: 0 };
  if (similarity === "auto" || similarity === "gaussian") return { similarity: "gaussian", gamma };
  throw refusal(
    "invalid-option",
    `${name}.gamma`,
    `has no meaning with similarity '${similarity}'. Remove it, or use similarity 'gaussian'.`
  );
}

// web/common/look-alikes.ts
var BEYOND_ASCII = /[^\0-\x7f]/;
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
var foldLookAlikes = (text) => foldDigits(foldRadicals(text));
function learnDigit(digit) {
  const point = digit.codePointAt(0);
  let first = point;
  while (DIGIT.test(String.fromCodePoint(first - 1))) first--;
  const ascii = String((point - first) % 10);
  asciiDigits.set(digit, ascii);
  return ascii;
}

// web/sets/lists.ts
var GrowingInts = class {
  data = new Int32Array(1024);
  length = 0;
  push(value) {
    if (this.length === this.data.length) {
      const larger = new Int32Array(2 * this.length);
      larger.set(this.data);
      this.data = larger;
    }
    this.data[this.length++] = value;
  }
  view() {
    return this.data.subarray(0, this.length);
  }
};

// web/sets/letters.ts
var LETTERS_IN_ALL = 6e6;
var FEWEST_LETTERS = 160;
var SPACE = 32;
var ACCENTS = { first: 768, last: 879 };
function lettersOf(texts) {
  const most = Math.max(FEWEST_LETTERS, Math.floor(LETTERS_IN_ALL / texts.length));
  const offsets = new Int32Array(texts.length + 1);
  const letters = new GrowingInts();
  for (const [index, text] of texts.entries()) {
    append((BEYOND_ASCII.test(text) ? foldLookAlikes(text).normalize("NFKD") : text).toLowerCase(), most, letters);
    offsets[index + 1] = letters.length;
  }
  return { offsets, values: letters.view() };
}
function append(text, most, letters) {
  const start = letters.length;
  let spaceIsDue = false;
  for (let at = 0; at < text.length; at++) {
    const point = text.codePointAt(at);
    if (point > 65535) at++;
    if (isWhiteSpace(point)) spaceIsDue = letters.length > start;
    else if (point < ACCENTS.first || point > ACCENTS.last) {
      if (letters.length - start + Number(spaceIsDue) >= most) return;
      if (spaceIsDue) letters.push(SPACE);
      letters.push(point);
      spaceIsDue = false;
    }
  }
}
function isWhiteSpace(point) {
  if (point <= SPACE) return point === SPACE || point >= 9 && point <= 13;
  return point === 133 || point === 5760 || point === 8232 || point === 8233;
}

// web/sets/characters.ts
var IN_WORD = 1;
var MARK = 2;
var UNSPACED = 4;
var EMOJI = 8;
var LOOKED_UP = 16;
var UNSPACED_SCRIPTS = "Han Hiragana Katakana Bopomofo Yi Thai Lao Khmer Myanmar Tibetan Tai_Le Tai_Tham New_Tai_Lue Javanese Balinese";
var UNSPACED_MARKS = "\\u30fc\\u3006\\u3031-\\u3035";
var CODE_POINTS = 1114112;
var CharacterFlags = class {
  #known = new Uint8Array(CODE_POINTS);
  #patterns = [
    [IN_WORD, /[\p{L}\p{M}\p{N}]/u],
    [MARK, /\p{M}/u],
    [UNSPACED, new RegExp(`[${UNSPACED_MARKS}${UNSPACED_SCRIPTS.replace(/(\w+) ?/g, "\\p{Script=$1}")}]`, "u")],
    [EMOJI, /\p{Emoji_Presentation}/u]
  ];
  of(point) {
    return this.#known[point] || this.#lookUp(point);
  }
  #lookUp(point) {
    const character = String.fromCodePoint(point);
    this.#known[point] = this.#patterns.reduce(
      (all, [flag, pattern]) => pattern.test(character) ? all | flag : all,
      LOOKED_UP
    );
    return this.#known[point];
  }
};

// web/sets/vocabulary.ts
var EMPTY = -1;
var Vocabulary = class {
  #letters = new GrowingInts();
  #offsets = new GrowingInts();
  /** Word ids. Its length is a power of two, and it is at most half full. */
  #slots = new Int32Array(1024).fill(EMPTY);
  constructor() {
    this.#offsets.push(0);
  }
  /** The id of the word whose code points are points[start] up to points[end]. A new word is added. */
  idOf(points, start, end) {
    const slot = this.#slotOf(points, start, end);
    if (this.#slots[slot] !== EMPTY) return this.#slots[slot];
    const id = this.#offsets.length - 1;
    for (let at = start; at < end; at++) this.#letters.push(points[at]);
    this.#offsets.push(this.#letters.length);
    this.#slots[slot] = id;
    if (2 * id >= this.#slots.length) this.#grow();
    return id;
  }
  has(points, start, end) {
    return this.#slots[this.#slotOf(points, start, end)] !== EMPTY;
  }
  /** For each id, its code points. */
  words() {
    return { offsets: this.#offsets.view(), values: this.#letters.view() };
  }
  /** The slot that holds the word, or the empty one where it belongs. */
  #slotOf(points, start, end) {
    const slots = this.#slots;
    const mask = slots.length - 1;
    let slot = hash(points, start, end) & mask;
    while (slots[slot] !== EMPTY && !this.#spells(slots[slot], points, start, end)) slot = slot + 1 & mask;
    return slot;
  }
  #spells(id, points, start, end) {
    const offsets = this.#offsets.data;
    const letters = this.#letters.data;
    const shift = offsets[id] - start;
    if (offsets[id + 1] !== end + shift) return false;
    for (let at = start; at < end; at++) if (letters[at + shift] !== points[at]) return false;
    return true;
  }
  #grow() {
    this.#slots = new Int32Array(2 * this.#slots.length).fill(EMPTY);
    const { offsets, values } = this.words();
    for (let id = 0; id + 1 < offsets.length; id++)
      this.#slots[this.#slotOf(values, offsets[id], offsets[id + 1])] = id;
  }
};
function hash(points, start, end) {
  let mixed = 0;
  for (let at = start; at < end; at++) {
    mixed = Math.imul(mixed ^ points[at], 2654435761);
    mixed ^= mixed >>> 15;
  }
  return mixed;
}

// web/sets/tokenise.ts
var LONGEST_RUN = 4096;
var SURROGATE_PAIR = /[\ud800-\udbff][\udc00-\udfff]/g;
var HANGUL_SYLLABLES = { first: 44032, last: 55203 };
function tokenise(texts) {
  const reader = new WordReader();
  const offsets = new Int32Array(texts.length + 1);
  for (const [index, text] of texts.entries()) {
    reader.read((BEYOND_ASCII.test(text) ? foldLookAlikes(text).normalize("NFKC") : text).toLowerCase());
    offsets[index + 1] = reader.ids.length;
  }
  return {
    words: { offsets, values: reader.ids.view() },
    spellings: spell(reader.vocabulary.words()),
    lengths: Int32Array.from(texts, (text) => text.replace(SURROGATE_PAIR, " ").length)
  };
}
var WordReader = class {
  ids = new GrowingInts();
  vocabulary = new Vocabulary();
  #flags = new CharacterFlags();
  /** The code points of the run of letters, marks and digits that is being read. */
  #run = new Int32Array(LONGEST_RUN);
  read(text) {
    const run = this.#run;
    let length = 0;
    let flagsOfRun = 0;
    for (let at = 0; at < text.length; at++) {
      const point = text.codePointAt(at);
      if (point > 65535) at++;
      const flags = this.#flags.of(point);
      if (flags & IN_WORD) {
        run[length++] = point;
        flagsOfRun |= flags;
        if (length < LONGEST_RUN) continue;
      }
      this.#addRun(length, flagsOfRun);
      length = 0;
      flagsOfRun = 0;
      if ((flags & (EMOJI | IN_WORD)) === EMOJI) {
        run[0] = point;
        this.#addWord(0, 1);
      }
    }
    this.#addRun(length, flagsOfRun);
  }
  #addRun(length, flagsOfRun) {
    if (length === 0) return;
    if (!(flagsOfRun & UNSPACED) || length === 2 && this.vocabulary.has(this.#run, 0, 2)) {
      this.#addWord(0, length);
      return;
    }
    const has = (at, flags) => (this.#flags.of(this.#run[at]) & flags) !== 0;
    for (let start = 0, end = 1; start < length; start = end++) {
      const unspaced = has(start, UNSPACED);
      while (end < length && (unspaced ? has(end, UNSPACED | MARK) : !has(end, UNSPACED))) end++;
      if (!unspaced || end === start + 1) this.#addWord(start, end);
      else for (let at = start; at + 1 < end; at++) this.#addWord(at, at + 2);
    }
  }
  #addWord(start, end) {
    this.ids.push(this.vocabulary.idOf(this.#run, start, end));
  }
};
function spell(words) {
  const offsets = new Int32Array(words.offsets.length);
  const letters = new GrowingInts();
  for (let id = 0; id + 1 < offsets.length; id++) {
    for (let at = words.offsets[id]; at < words.offsets[id + 1]; at++) {
      const point = words.values[at];
      if (point < HANGUL_SYLLABLES.first || point > HANGUL_SYLLABLES.last) letters.push(point);
      else for (const letter of String.fromCharCode(point).normalize("NFD")) letters.push(letter.charCodeAt(0));
    }
    offsets[id + 1] = letters.length;
  }
  return { offsets, values: letters.view() };
}

// web/sets/texts.ts
function packTexts(texts, withLetters = true) {
  return { ...tokenise(texts), letters: lettersOf(withLetters ? texts : []) };
}
function readTexts(items, path, remedy) {
  const texts = Array.from(items, (text, index) => {
    if (typeof text !== "string") throw mustBe("invalid-input", `${path}[${index}]`, "a string", text);
    return text;
  });
  const characters = texts.reduce((sum, text) => sum + text.length, 0);
  checkLimit(path, characters, "characters", LIMITS.characters, remedy);
  return texts;
}

// web/sets/documents.ts
var SETTINGS = { ...SIMILARITY, terms: oneOf("auto", "words") };
var documents = {
  mostItems: LIMITS.sparseItems,
  view(side) {
    const settings = readKindSettings(side, SETTINGS);
    const texts = readTexts(readItems(side), side.path, "Pass only the opening of each document.");
    const plainTerms = settings.terms === "words";
    const header = { kind: "documents", count: texts.length, plainTerms, ...chooseKernel(side, settings) };
    return { header, copy: () => ({ ...header, texts }) };
  },
  buffers: () => [],
  pack: ({ texts, ...header }, _name, findsHints) => ({ ...header, ...packTexts(texts, findsHints) })
};

// web/common/allocate.ts
function allocate(ArrayType, length) {
  try {
    return new ArrayType(length);
  } catch (cause) {
    throw outOfMemory(cause);
  }
}

// web/sets/graph.ts
var KEYS = ["nodes", "edges", "directed", "labels"];
var graph = {
  mostItems: LIMITS.sparseItems,
  view(side) {
    readKindSettings(side, {});
    const { path } = side;
    const given = readFields(side.set.graph, path);
    const { nodes, directed = false } = given;
    if (!isCount(nodes)) throw mustBe("invalid-input", `${path}.nodes`, "the number of nodes", nodes);
    checkItemCount(side, nodes);
    if (typeof directed !== "boolean") throw mustBe("invalid-input", `${path}.directed`, "true or false", directed);
    const edges = viewEdges(given.edges, nodes, `${path}.edges`);
    const labels = given.labels === void 0 ? void 0 : readLabels(given.labels, nodes, `${path}.labels`);
    const header = { kind: "graph", count: nodes, ...OWN_KERNEL };
    return { header, copy: () => ({ ...header, ...copyEdges(edges), directed, labels }) };
  },
  buffers: ({ edges, weights }) => [edges.buffer, weights.buffer],
  pack: ({ labels, ...set }) => labels ? { ...set, labels: packTexts(labels) } : set
};
function readFields(given, path) {
  if (!isRecord(given)) throw mustBe("invalid-input", path, "an object, { nodes, edges }", given);
  const unknown = presentKeys(given).find((key) => !KEYS.includes(key));
  if (unknown === void 0) return given;
  const remedy = `Remove it, or use one of: ${KEYS.join(", ")}.`;
  throw refusal("invalid-option", `${path}.${unknown}`, `is not a field of a graph. ${remedy}`);
}
function viewEdges(edges, nodes, path) {
  if (!Array.isArray(edges)) throw mustBe("invalid-input", path, "an array of [from, to, weight?]", edges);
  checkLimit(path, edges.length, "edges", LIMITS.edges, "Keep only the heaviest edges of each node.");
  for (const [index, edge] of edges.entries()) {
    if (!isList(edge) || edge.length < 2 || edge.length > 3) {
      throw mustBe("invalid-input", `${path}[${index}]`, "[from, to] or [from, to, weight]", edge);
    }
    for (let end = 0; end < 2; end++) {
      const node = edge[end];
      if (isCount(node) && node < nodes) continue;
      throw mustBe("invalid-input", `${path}[${index}][${end}]`, `a node, from 0 to ${nodes - 1}`, node);
    }
    const weight = edge[2];
    if (weight !== void 0 && !(typeof weight === "number" && weight >= 0 && weight < Infinity)) {
      throw mustBe("invalid-input", `${path}[${index}][2]`, "a finite weight of 0 or more", weight);
    }
  }
  return edges;
}
function readLabels(labels, nodes, path) {
  if (Array.isArray(labels) && labels.length === nodes) return readTexts(labels, path, "Shorten the labels.");
  throw mustBe("invalid-input", path, `an array of ${nodes} strings, one for each node`, labels);
}
function copyEdges(given) {
  const edges = allocate(Int32Array, 2 * given.length);
  const weights = allocate(Float64Array, given.length);
  for (const [index, edge] of given.entries()) {
    edges[2 * index] = edge[0];
    edges[2 * index + 1] = edge[1];
    weights[index] = edge[2] ?? 1;
  }
  return { edges, weights };
}

// web/common/pictures.ts
var BYTES_PER_PIXEL = 4;
var MOST_PIXELS = 256e6;
function checkPixels(pictures, path) {
  const pixels = pictures.reduce((sum, { width, height }) => sum + width * height, 0);
  checkLimit(path, pixels, "pixels", MOST_PIXELS, "Shrink the images first: thumbnails match as well.");
}
function copyPicture({ width, height, data }) {
  const copy = allocate(Uint8Array, data.length);
  copy.set(data);
  return { width, height, data: copy };
}
function viewPicture(item, path) {
  if (!isRecord(item)) throw mustBe("invalid-input", path, "an ImageData or { width, height, data }", item);
  const { width, height, data } = item;
  if (!isPositiveCount(width)) throw mustBe("invalid-input", `${path}.width`, "a positive integer", width);
  if (!isPositiveCount(height)) throw mustBe("invalid-input", `${path}.height`, "a positive integer", height);
  if (!isBytes(data)) throw mustBe("invalid-input", `${path}.data`, "a Uint8Array or Uint8ClampedArray", data);
  const expected = width * height * BYTES_PER_PIXEL;
  if (data.length !== expected) {
    throw refusal(
      "invalid-input",
      `${path}.data`,
      `has ${data.length} bytes, but ${width} \xD7 ${height} pixels need ${expected}. Pass decoded RGBA pixels, four bytes each.`
    );
  }
  return { width, height, data };
}
function isBytes(value) {
  return ["Uint8Array", "Uint8ClampedArray"].includes(typeName(value));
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

// web/sets/images.ts
var MOST_RESAMPLED_PIXELS = 3e7;
var size = rule(
  "[width, height], two positive integers",
  (value) => Array.isArray(value) && value.length === 2 && isPositiveCount(value[0]) && isPositiveCount(value[1])
);
var images = {
  mostItems: LIMITS.denseItems,
  view(side) {
    const settings = readKindSettings(side, { ...SIMILARITY, size });
    const items = readItems(side);
    const [width, height] = settings.size ?? [0, 0];
    const remedy = `Choose a smaller ${side.name}.size.`;
    checkLimit(side.path, items.length * width * height, "pixels once resampled", MOST_RESAMPLED_PIXELS, remedy);
    const header = { kind: "images", count: items.length, ...chooseKernel(side, settings) };
    const pictures = items.map((item, index) => viewPicture(item, `${side.path}[${index}]`));
    checkPixels(pictures, side.path);
    return { header, copy: () => ({ ...header, width, height, images: pictures.map(copyPicture) }) };
  },
  buffers: (set) => set.images.map((image) => image.data.buffer),
  pack(set) {
    for (const image of set.images) backWhiteShapes(image);
    return set;
  }
};

// web/matrices/matrix.ts
function viewMatrix(matrix, path, code = "invalid-input") {
  if (isList(matrix)) return viewRows(matrix, path, code);
  if (isRecord(matrix)) return viewFlat(matrix, path, code);
  throw mustBe(code, path, "an array of rows or { rows, cols, data }", matrix);
}
function copyMatrix({ path, code, rows, cols, chunks }) {
  const isSingle = chunks.every((chunk) => typeName(chunk) === "Float32Array");
  const data = allocate(isSingle ? Float32Array : Float64Array, rows * cols);
  let next = 0;
  for (const chunk of chunks) {
    if (holdsOnlyNumbers(chunk)) {
      data.set(chunk, next);
      next += chunk.length;
      continue;
    }
    for (let k = 0; k < chunk.length; k++, next++) {
      const value = chunk[k];
      if (typeof value !== "number") throw mustBe(code, entryPath(path, cols, next), "a number", value);
      data[next] = value;
    }
  }
  return { rows, cols, data };
}
function entryPath(path, cols, index) {
  return `${path}[${Math.floor(index / cols)}][${index % cols}]`;
}
function viewRows(matrix, path, code) {
  const rows = matrix.length;
  const cols = isList(matrix[0]) ? matrix[0].length : 0;
  checkSize(path, rows, cols);
  const chunks = [];
  for (let index = 0; index < rows; index++) {
    const row = matrix[index];
    if (!isList(row)) throw mustBe(code, `${path}[${index}]`, "a row: an array of numbers", row);
    if (row.length !== cols) {
      throw refusal(
        code,
        `${path}[${index}]`,
        `has length ${row.length}, but row 0 has length ${cols}. Give every row the same length.`
      );
    }
    chunks.push(row);
  }
  return { path, code, rows, cols, chunks };
}
function viewFlat({ rows, cols, data }, path, code) {
  if (!isCount(rows)) throw mustBe(code, `${path}.rows`, "the number of rows", rows);
  if (!isCount(cols)) throw mustBe(code, `${path}.cols`, "the number of columns", cols);
  checkSize(path, rows, cols);
  if (!isList(data) || data.length !== rows * cols) {
    throw mustBe(code, `${path}.data`, `an array of ${rows} \xD7 ${cols} = ${rows * cols} numbers`, data);
  }
  return { path, code, rows, cols, chunks: [data] };
}
function checkSize(path, rows, cols) {
  checkLimit(path, Math.max(rows * cols, rows), "entries", LIMITS.entries, "Use fewer rows or columns.");
}
function holdsOnlyNumbers(list) {
  return ArrayBuffer.isView(list) && typeof list[0] === "number";
}

// web/matrices/scans.ts
var ASYMMETRY_TOLERANCE = 1e-3;
var NEGATIVITY_TOLERANCE = 1e-6;
var TILE = 64;
function checkFinite({ cols, data }, path, code = "invalid-input") {
  for (let index = 0; index < data.length; index++) {
    if (!Number.isFinite(data[index])) throw mustBe(code, entryPath(path, cols, index), "a finite number", data[index]);
  }
}
function checkDistances(matrix, path) {
  const { cols, data } = matrix;
  if (firstBelow(data, 0) >= 0) {
    checkFinite(matrix, path);
    const index = firstBelow(data, -NEGATIVITY_TOLERANCE * largestMagnitude(data));
    if (index >= 0) {
      throw refusal(
        "invalid-input",
        entryPath(path, cols, index),
        `is ${data[index]}, but a distance cannot be negative. Give similarities as a kernel.`
      );
    }
  }
  checkSymmetric(matrix, path);
}
function checkSymmetric(matrix, path) {
  const gap = widestGap(matrix);
  if (gap < Infinity && matrix.data.some((value) => gap <= ASYMMETRY_TOLERANCE * Math.abs(value))) return;
  checkFinite(matrix, path);
  refuseFirstGap(matrix, path, ASYMMETRY_TOLERANCE * largestMagnitude(matrix.data));
}
function widestGap(matrix) {
  let widest = 0;
  for (let top = 0; top < matrix.cols; top += TILE) {
    for (let left = top; left < matrix.cols; left += TILE) widest = widestGapInTile(matrix, top, left, widest);
  }
  return widest;
}
function widestGapInTile({ cols, data }, top, left, soFar) {
  const bottom = Math.min(top + TILE, cols);
  const right = Math.min(left + TILE, cols);
  let widest = soFar;
  for (let row = top; row < bottom; row++) {
    const end = row * cols + right;
    for (let upper = row * cols + left, lower = left * cols + row; upper < end; upper++, lower += cols) {
      const gap = Math.abs(data[upper] - data[lower]);
      if (!(gap <= widest)) widest = Number.isNaN(gap) ? Infinity : gap;
    }
  }
  return widest;
}
function refuseFirstGap({ cols, data }, path, tolerance) {
  for (let row = 0; row < cols; row++) {
    for (let col = row + 1; col < cols; col++) {
      const upper = data[row * cols + col];
      const lower = data[col * cols + row];
      if (Math.abs(upper - lower) <= tolerance) continue;
      throw refusal(
        "invalid-input",
        path,
        "must be symmetric, but ",
        mention(`${path}[${row}][${col}]`),
        ` is ${upper} and `,
        mention(`${path}[${col}][${row}]`),
        ` is ${lower}. Average the matrix with its transpose.`
      );
    }
  }
}
function firstBelow(data, bound) {
  for (let index = 0; index < data.length; index++) if (data[index] < bound) return index;
  return -1;
}
function largestMagnitude(data) {
  let largest = 0;
  for (let index = 0; index < data.length; index++) largest = Math.max(largest, Math.abs(data[index]));
  return largest;
}

// web/sets/matrix-set.ts
function viewRows2(side) {
  const given = side.set[side.kind];
  if (isList(given)) checkItemCount(side, given.length);
  const view = viewMatrix(given, side.path);
  checkItemCount(side, view.rows);
  return view;
}
function viewMatrixSet(kind, rows, choice) {
  const header = { kind, count: rows.rows, ...choice };
  return { header, copy: () => ({ ...header, matrix: copyMatrix(rows) }) };
}
var matrixBuffers = ({ matrix }) => [matrix.data.buffer];

// web/sets/pairwise.ts
var distances = {
  mostItems: LIMITS.denseItems,
  view(side) {
    const { gamma = 0 } = readKindSettings(side, { gamma: positiveNumber });
    return viewMatrixSet("distances", viewSquare(side), { similarity: "auto", gamma });
  },
  buffers: matrixBuffers,
  pack(set, name) {
    checkDistances(set.matrix, `${name}.distances`);
    return set;
  }
};
var kernel = {
  mostItems: LIMITS.denseItems,
  view(side) {
    readKindSettings(side, {});
    return viewMatrixSet("kernel", viewSquare(side), OWN_KERNEL);
  },
  buffers: matrixBuffers,
  pack(set, name) {
    checkSymmetric(set.matrix, `${name}.kernel`);
    return set;
  }
};
function viewSquare(side) {
  const view = viewRows2(side);
  if (view.rows === view.cols) return view;
  throw refusal(
    "invalid-input",
    view.path,
    `is ${view.rows} \xD7 ${view.cols}, but it must be square: a row and a column for each item. Give rows of features as vectors.`
  );
}

// web/sets/records/cell-path.ts
var keyPath = (path, key) => /^[\p{L}_][\p{L}\d_]*$/u.test(key) ? `${path}.${key}` : `${path}[${JSON.stringify(key)}]`;
var cellPath = (path, row, column) => keyPath(`${path}[${row}]`, column);

// web/sets/records/object-cells.ts
var BLANK = { width: 1, height: 1, data: Uint8Array.of(255, 255, 255, 255) };
function viewEmbeddings(cells, { name, path, count }) {
  const lists = cells.map(({ value }) => value);
  const cols = commonestLength(lists);
  checkLimit(path, count * cols, `numbers in its column '${name}'`, LIMITS.entries, "Use shorter embeddings.");
  for (const [k, list] of lists.entries()) {
    const cell = () => cellPath(path, cells[k].row, name);
    if (list.length !== cols) {
      const problem = `has length ${list.length}, but others in its column have length ${cols}.`;
      throw refusal("invalid-input", cell(), `${problem} Give every embedding the same length.`);
    }
    for (let at = 0; at < cols; at++) {
      if (!Number.isFinite(list[at])) throw mustBe("invalid-input", `${cell()}[${at}]`, "a finite number", list[at]);
    }
  }
  return () => {
    const isSingle = lists.every((list) => typeName(list) === "Float32Array");
    const data = allocate(isSingle ? Float32Array : Float64Array, count * cols);
    for (const [k, list] of lists.entries()) data.set(list, cells[k].row * cols);
    return { name, type: "embedding", matrix: { rows: count, cols, data }, filled: filledRows(cells, count) };
  };
}
function viewImages(cells, { name, path, count }) {
  checkLimit(path, count, "items", LIMITS.denseItems, `That is the limit with pictures, as in the column '${name}'.`);
  const pictures = new Map(cells.map(({ row, value }) => [row, viewPicture(value, cellPath(path, row, name))]));
  checkPixels([...pictures.values()], path);
  return () => {
    const images2 = Array.from({ length: count }, (_, row) => copyPicture(pictures.get(row) ?? BLANK));
    return { name, type: "image", images: images2, width: 0, height: 0, filled: filledRows(cells, count) };
  };
}
function commonestLength(lists) {
  const counts = /* @__PURE__ */ new Map();
  for (const { length } of lists) counts.set(length, (counts.get(length) ?? 0) + 1);
  return [...counts].reduce((best, next) => next[1] > best[1] ? next : best)[0];
}
function filledRows(cells, count) {
  const filled = new Uint8Array(count);
  for (const { row } of cells) filled[row] = 1;
  return filled;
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

// web/sets/records/columns.ts
var TYPES_RULE = rule(
  "an object with a key for each column whose type it gives",
  (value) => typeName(value) === "Object"
);
var WRITTEN_TYPE = oneOf("text", "number", "date");
var ANY_CELL = "a string, a finite number, a boolean, a valid Date, a list of numbers, a picture or null";
var SHAPES = { written: "text, numbers or dates", embedding: "lists of numbers", image: "pictures" };
var noUsableColumn = (path) => refusal("invalid-input", path, "has no usable column: every cell is empty. Fill at least one.");
function viewColumns(rows, types = {}, side) {
  const columns = gather(rows, side.path);
  const characters = [...columns.values()].reduce((sum, { written }) => sum + written.characters, 0);
  checkLimit(side.path, characters, "characters", LIMITS.recordCharacters, "Drop or shorten the longest columns.");
  const demands = readTypes(types, columns, side);
  return Array.from(columns, ([name, column]) => {
    const [type, demanded] = [onlyShape(name, column, side.path), demands.get(name)];
    const view = { name, type, isEmpty: column.isEmpty };
    if (type === "written") return { ...view, copy: () => column.written.column(name, demanded) };
    const [{ row, value }] = column[type];
    if (demanded) throw mustBe("invalid-input", cellPath(side.path, row, name), `of type '${demanded}'`, value);
    const place = { name, path: side.path, count: rows.length };
    return { ...view, copy: (type === "image" ? viewImages : viewEmbeddings)(column[type], place) };
  });
}
function gather(rows, path) {
  const columns = /* @__PURE__ */ new Map();
  let filled = 0;
  for (let row = 0; row < rows.length; row++) {
    const record = rows[row];
    if (typeName(record) !== "Object") {
      throw mustBe("invalid-input", `${path}[${row}]`, "an object with a key for each column", record);
    }
    for (const name of Object.keys(record)) {
      let column = columns.get(name);
      if (!column) {
        column = { written: new WrittenCells(rows.length), embedding: [], image: [], isEmpty: true };
        columns.set(name, column);
      }
      const cell = record[name];
      const value = typeof cell === "string" ? cell.trim() : cell;
      if (isEmpty(value)) continue;
      if (column.isEmpty) {
        checkLimit(path, ++filled, "columns", LIMITS.columns, "Drop some, or give rows of numbers as vectors.");
        column.isEmpty = false;
      }
      if (!add(column, row, value)) throw mustBe("invalid-input", cellPath(path, row, name), ANY_CELL, value);
    }
  }
  return columns;
}
var isEmpty = (value) => value === "" || value === null || value === void 0 || Number.isNaN(value) || isList(value) && !value.length;
function add(column, row, value) {
  if (typeof value === "string" || Number.isFinite(value)) column.written.add(row, value);
  else if (typeof value === "boolean") column.written.add(row, String(value));
  else if (typeName(value) === "Date" && !Number.isNaN(Number(value))) column.written.addDate(row, value);
  else if (isList(value)) column.embedding.push({ row, value });
  else if (typeof value === "object" && "data" in value) column.image.push({ row, value });
  else return false;
  return true;
}
function onlyShape(name, { written, embedding, image }, path) {
  const [usual, ...others] = [
    { type: "written", count: written.count, row: written.firstRow },
    { type: "embedding", count: embedding.length, row: embedding[0]?.row },
    { type: "image", count: image.length, row: image[0]?.row }
  ].sort((first, second) => second.count - first.count);
  const odd = others.find(({ count }) => count > 0);
  if (!odd) return usual.type;
  const problem = `is unlike the rest of its column, which holds ${SHAPES[usual.type]}. Change it, or leave it empty.`;
  throw refusal("invalid-input", cellPath(path, odd.row, name), problem);
}
function readTypes(types, columns, side) {
  const demands = /* @__PURE__ */ new Map();
  for (const [name, given] of Object.entries(types)) {
    const path = keyPath(`${side.name}.types`, name);
    const type = readSetting(given, path, WRITTEN_TYPE);
    if (type === void 0) continue;
    if (!columns.has(name)) {
      const headings = [...columns.keys()].slice(0, LIMITS.columns).join(", ");
      throw refusal("invalid-option", path, `names no column. Remove it, or use one of: ${headings}.`);
    }
    demands.set(name, type);
  }
  return demands;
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

// web/sets/records/tally.ts
var STRAY_SHARE = 0.1;
var FEWEST_WITH_A_STRAY = 3;
var mostStraysOf = ({ filled }) => Math.max(STRAY_SHARE * filled + 1e-9, Number(filled >= FEWEST_WITH_A_STRAY));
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

// web/sets/records/amounts.ts
var LONGEST_AMOUNT = 48;
var PLAIN = /^-?\d+(?:\.\d+)?$/;
var PARTS = /^(\D*?)((?:(?<!\p{L})[.,])?\d(?:[\d.,'’\s]*\d)?)(e[-+]?\d+)?(?:[.,][-–]{1,2}|\.(?!\d))?(\D*)$/iu;
var SIGNS = /[-−–+()\s]|\b[CD]R\b\.?/gi;
var NEGATIVE = /[-−–]|\(.*\)|\bDR\b/i;
var UNIT = /^(?:[A-Z]{0,3}\p{Sc}[A-Z]{0,3}|%|(?:kr|s?fr|rs|rp|zł|kč|ft|lei|tl|руб|р|грн|лв)\.?|[円元원])?$/iu;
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
  if (decimalMark === "." && PLAIN.test(text)) return Number(text);
  const [, before, digits = "", exponent = "", after] = PARTS.exec(text) ?? [];
  if (!pattern.test(digits) || !isUnit(before) || !isUnit(after)) return Number.NaN;
  const size2 = Number(digits.replace(/\D/g, (mark) => mark === decimalMark ? "." : "") + exponent);
  return NEGATIVE.test(`${before} ${after}`) ? -size2 : size2;
}
function isUnit(affix) {
  if (affix === "") return true;
  if (/^[A-Z]+-$/i.test(affix)) return false;
  const unit = affix.replace(SIGNS, "");
  currencies ??= new Set(Intl.supportedValuesOf("currency"));
  return UNIT.test(unit) || currencies.has(unit.toUpperCase());
}

// web/sets/records/codes.ts
var CODE = /^[\p{Lu}\p{Ll}\d\s\p{Pd}+()./#:_*]{1,42}$/u;
var NO_CODE = /\p{L}{5}|(?<![\d.])\d+\.\d{1,2}(?![\d.])/u;
var LONE_LETTERS = /(?<=^|\s)\p{L}+(?=\.?(?:\s|$))/gu;
var DIGITS_ALONE = /^\+?\d[\d /-]{0,40}$/;
var LEAST_SHARE2 = 0.8;
var ZERO_LED = /^0\d+$/;
var PHONE = /^(?:\+?\d{10,}|\+\d{7,}|\d{3}[ .]\d{3}[ .]\d{3})$/;
var MOST_ZERO_LED = 0.02;
var holdsCodes = (column) => holdsFor(column, LEAST_SHARE2, (cell) => isCode(String(cell)));
function holdsNumericCodes(column) {
  const fits2 = (pattern, cell) => typeof cell === "string" && pattern.test(cell);
  return holdsFor(column, LEAST_SHARE2, (cell) => fits2(PHONE, cell)) || !holdsFor(column, 1 - MOST_ZERO_LED, (cell) => !fits2(ZERO_LED, cell));
}
function spellCode(cell) {
  const text = String(cell);
  if (DIGITS_ALONE.test(text)) return text.replace(/\D/g, "").replace(/^0+(?=\d)/, "");
  if (!isCode(text)) return text;
  return text.replace(/\(0\)|[^\p{L}\d]/gu, "").replace(/(?<!\d)0+(?=\d)/g, "").toUpperCase();
}
function isCode(text) {
  if (DIGITS_ALONE.test(text)) return true;
  if (!CODE.test(text) || !/\d/.test(text) || NO_CODE.test(text)) return false;
  const words = text.match(LONE_LETTERS);
  return words === null || words.join("").length <= text.replace(/\D/g, "").length;
}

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
  const add2 = (options, part) => {
    const format = new Intl.DateTimeFormat(language, { ...options, calendar: "gregory", timeZone: "UTC" });
    for (let k = 1; k <= 12; k++) {
      const parts = format.formatToParts(part === "month" ? Date.UTC(2001, k - 1, 15) : Date.UTC(2001, 0, k));
      for (const word of parts.find(({ type }) => type === part)?.value.match(WORD) ?? []) {
        if (!meanings.has(bare(word))) meanings.set(bare(word), part === "month" ? k : NO_MONTH);
      }
    }
  };
  for (const width of ["long", "short"]) {
    add2({ month: width }, "month");
    add2({ month: width, day: "numeric" }, "month");
    add2({ weekday: width }, "weekday");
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

// web/sets/records/dates.ts
var DAY_FIRST = [2, 1, 0];
var MONTH_FIRST = [2, 0, 1];
var YEAR_FIRST = [0, 1, 2];
var ORDERS = [DAY_FIRST, MONTH_FIRST, YEAR_FIRST];
var SECONDS_A_DAY = 86400;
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
  const year = 1970 + Math.round((near - Date.UTC(1970, month - 1, day) / 1e3 / SECONDS_A_DAY) / DAYS_A_YEAR);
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
var wholeSeconds = (days, fraction) => new Date(1e3 * Math.round(days * SECONDS_A_DAY - Number(`0.${fraction}`)));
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
    days[number] = (midnight + date.seconds + Number(`0.${date.fraction}`)) / SECONDS_A_DAY;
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

// web/sets/records/truths.ts
var OPPOSITES = "yes no,y n,true false,t f,ja nein,oui non,s\xED no,wahr falsch,\u0434\u0430 \u043D\u0435\u0442,\u2713 \u2717,\u2714 \u2718,\u2611 \u2610,\u2705 \u274C".split(",").map((pair) => pair.split(" "));
var TRUTHS = new Map(OPPOSITES.flatMap(([yes, no]) => [[yes, "1"], [no, "0"]]));
var MOST_ANSWERS = 8;
var TICK = /^[x×✓✔☑☒√✅]\ufe0f?$/iu;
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
function withBoxesFilled(columns) {
  const isBoxes = (column) => column.type === "written" && !column.demanded && column.distinct.every((cell) => TICK.test(String(cell)) && plain(cell) === plain(column.distinct[0]));
  const boxes = columns.filter(isBoxes);
  if (boxes.length < 2) return columns;
  const wasAsked = boxes[0].cells.map((_, row) => Number(boxes.some(({ cells }) => cells[row] >= 0)));
  return columns.map((column) => {
    if (!isBoxes(column)) return column;
    const cells = column.cells.map((cell, row) => cell >= 0 ? 0 : wasAsked[row] ? 1 : -1);
    return { ...column, distinct: ["yes", "no"], cells };
  });
}

// web/sets/records/times.ts
var CLOCKS = [
  ...[1, 1e3, 1e6, 1e9].map((ticks) => ({ ticksADay: ticks * SECONDS_A_DAY, start: 0, stepsASecond: 1e3 })),
  { ticksADay: 1, start: -25569, stepsASecond: 1 }
];
var COUNT = /^(\d{5}|\d{9,19})([.,]\d+)?$/;
var FIRST_CELLS = 100;
var MARGIN = 366;
var LAST_DAY = Date.UTC(3e3, 0) / 1e3 / SECONDS_A_DAY;
var DURATION = /^(?:(\d+):(?=\d\d:))?(\d+):([0-5]\d(?:[.,]\d+)?)$/;
var numberIn = (cell) => Number(String(cell).replace(",", "."));
function readTimestamps(column, mostStrays, other) {
  const isCount2 = (cell) => COUNT.test(String(cell));
  if (!column.cells.slice(0, FIRST_CELLS).some(isCount2) || other.dates.length === 0) return [];
  for (const { ticksADay, start, stepsASecond } of CLOCKS) {
    const dayOf = (cell) => isCount2(cell) ? numberIn(cell) / ticksADay + start : Number.NaN;
    const isWithin = ({ least, most }, margin, cell) => Math.abs(dayOf(cell) - (least + most) / 2) <= (most - least) / 2 + margin;
    const meets = (span) => countMisses(column, (cell) => isWithin(span, MARGIN, cell), mostStrays) <= mostStrays && column.cells.some((cell) => isWithin(span, 1, cell));
    if (!other.dates.some(meets)) continue;
    const steps = column.cells.map((cell) => Math.round(dayOf(cell) * SECONDS_A_DAY * stepsASecond));
    const days = Float64Array.from(steps, (step) => step / stepsASecond / SECONDS_A_DAY).map(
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
function reading(type, { cells }, values, spell2) {
  const spellings = cells.map(
    (cell, number) => Number.isNaN(values[number]) ? String(cell) : spell2(values[number], number)
  );
  return { type, spellings, values };
}
function asText(column) {
  const spell2 = holdsCodes(column) ? spellCode : String;
  return { type: "text", spellings: column.cells.map((cell) => spell2(cell)), values: new Float64Array(0) };
}
function refuseStrays({ name, distinct, cells }, { type, spellings, values }, path) {
  const row = cells.findIndex((cell) => cell >= 0 && spellings[cell] !== "" && Number.isNaN(values[cell]));
  if (row < 0) return;
  throw mustBe("invalid-input", cellPath(path, row, name), `a ${type}, as \`types\` says`, distinct[cells[row]]);
}

// web/sets/records.ts
var records = {
  mostItems: LIMITS.records,
  view(side) {
    const { types } = readKindSettings(side, { types: TYPES_RULE });
    const rows = readItems(side);
    const columns = viewColumns(rows, types, side).filter(({ isEmpty: isEmpty2 }) => !isEmpty2);
    if (columns.length === 0) throw noUsableColumn(side.path);
    const header = { kind: "records", count: rows.length, ...OWN_KERNEL };
    return { header, copy: () => ({ ...header, columns: columns.map((column) => column.copy()) }) };
  },
  buffers: ({ columns }) => columns.flatMap(buffersOfColumn),
  pack({ columns, ...header }, name, _, other) {
    const counterpart = new Counterpart(other?.columns);
    const path = `${name}.records`;
    const pool = [];
    const packed = withBoxesFilled(columns).flatMap((column) => {
      if (column.type === "image") for (const image of column.images) backWhiteShapes(image);
      if (column.type !== "written") return [column];
      return understand(column, path, counterpart).flatMap((reading2) => addToPool(column, reading2, pool));
    });
    if (packed.length === 0) throw noUsableColumn(path);
    return { ...header, ...packTexts(pool), columns: packed };
  }
};
function buffersOfColumn(column) {
  if (column.type === "written") return [column.cells.buffer];
  return column.type === "image" ? column.images.map(({ data }) => data.buffer) : [column.matrix.data.buffer];
}
function addToPool({ name, distinct, cells }, { type, spellings, values }, pool) {
  const first = pool.length;
  const isText = type === "text";
  const isSettled = isText && spellings.every((spelling, cell) => spelling === "" || spelling === distinct[cell]);
  const numbers = isSettled ? void 0 : /* @__PURE__ */ new Map();
  const kept = [];
  const renumbered = new Int32Array(spellings.length).map((_, cell) => {
    if (spellings[cell] === "") return -1;
    const key = type === "number" && !Number.isNaN(values[cell]) ? values[cell] : spellings[cell];
    const earlier = numbers?.get(key);
    if (earlier !== void 0) return earlier;
    numbers?.set(key, pool.length - first);
    if (!isText) kept.push(values[cell]);
    return pool.push(spellings[cell]) - 1 - first;
  });
  if (pool.length === first) return [];
  const rows = cells.map((cell) => cell < 0 ? cell : renumbered[cell]);
  return [{ name, type, first, distinct: pool.length - first, cells: rows, values: new Float64Array(kept) }];
}

// web/sets/vectors.ts
var vectors = {
  mostItems: LIMITS.sparseItems,
  view(side) {
    const settings = readKindSettings(side, SIMILARITY);
    const rows = viewRows2(side);
    if (rows.cols === 0) throw refusal("invalid-input", side.path, "has empty rows. Give each item a number.");
    return viewMatrixSet("vectors", rows, chooseKernel(side, settings));
  },
  buffers: matrixBuffers,
  pack(set, name) {
    checkFinite(set.matrix, `${name}.vectors`);
    return set;
  }
};

// web/sets/object-set.ts
var KINDS = { documents, images, vectors, distances, kernel, records, graph };
var NAMES2 = Object.keys(KINDS);
var kindNamed = (name) => KINDS[name];
function readKind(set, name) {
  if (!isRecord(set)) throw mustBe("invalid-input", name, `an object with one of the keys ${NAMES2.join(", ")}`, set);
  const kinds = NAMES2.filter((kind) => set[kind] !== void 0);
  if (kinds.length === 1) return kinds[0];
  const keys = presentKeys(set).join(", ");
  throw refusal("invalid-input", name, `is { ${keys} }. Give it exactly one of the keys ${NAMES2.join(", ")}.`);
}
function sideOf(set, name, capacity) {
  const kind = readKind(set, name);
  return { set, name, kind, path: `${name}.${kind}`, capacity };
}
function viewSet(set, name, capacity) {
  const side = sideOf(set, name, capacity);
  return kindNamed(side.kind).view(side);
}
var buffersOfSet = (set) => kindNamed(set.kind).buffers(set);

// web/protocol/messages.ts
function buffersOfJob(job) {
  if (job.task === "assign") return [job.costs.data.buffer];
  if (job.task === "align") return [];
  if (job.task === "layout") return buffersOfSet(job.set);
  if (job.task === "group") return buffersOfSet(job.set);
  if (job.task === "applyMap") return [job.vectors.data.buffer];
  const ofSets = [...buffersOfSet(job.a), ...buffersOfSet(job.b)];
  return job.task === "match" ? [...ofSets, ...buffersOfHints(job.options.hints)] : ofSets;
}
function buffersOfHints(hints) {
  if (typeof hints === "boolean") return [];
  return "data" in hints ? [hints.data.buffer] : [hints.pairs.buffer, hints.scores.buffer];
}

// web/runtime/core-worker.ts
var CoreWorker = class {
  #thread;
  #started = false;
  #alive = true;
  #inFlight;
  constructor(program2) {
    try {
      this.#thread = spawnWorker(program2.workerSource, {
        onReply: (reply) => this.#receive(reply),
        onDeath: (cause) => this.#die(cause)
      });
    } catch (cause) {
      throw loadFailed(cause);
    }
    this.#send({ type: "load", code: program2.code }, []);
  }
  get alive() {
    return this.#alive;
  }
  run(job, onProgress) {
    return new Promise((resolve, reject) => {
      this.#inFlight = { resolve, reject, onProgress };
      this.#thread.keepAlive(true);
      this.#send({ type: "job", job }, buffersOfJob(job));
    });
  }
  /** Rejects the job in flight, if any. WebAssembly hears no messages, so only ending the thread stops it. */
  cancel(reason) {
    if (this.#inFlight) this.#finishJob({ reusable: false })?.reject(reason);
  }
  #send(request, transfer) {
    try {
      this.#thread.post(request, transfer);
    } catch (cause) {
      queueMicrotask(() => this.#die(cause));
    }
  }
  #receive(reply) {
    if (reply.type === "started") this.#started = true;
    else if (reply.type === "helper") this.#thread.watch(reply.alarm);
    else if (reply.type === "progress") this.#inFlight?.onProgress(reply.progress);
    else if (reply.type === "answer") this.#finishJob(reply)?.resolve(reply.answer);
    else this.#finishJob(reply)?.reject(new CksError(reply.code, reply.parts));
  }
  #die(cause) {
    this.#finishJob({ reusable: false })?.reject(this.#started ? workerFailed(cause) : loadFailed(cause));
  }
  #finishJob({ reusable }) {
    if (!this.#alive) return void 0;
    const job = this.#inFlight;
    this.#inFlight = void 0;
    this.#alive = reusable;
    if (reusable) this.#thread.keepAlive(false);
    else this.#thread.terminate();
    return job;
  }
};

// web/runtime/forms.ts
var SHARED_WITH_MAXIMUM = 3;
function sharedForm(plain2, { memoryFlagAt }) {
  const shared = plain2.slice();
  shared[memoryFlagAt] = SHARED_WITH_MAXIMUM;
  return shared;
}
function helperForm(plain2, layout2) {
  return layout2.initialisers.reduceRight(
    (binary, { start, end }) => binary.copyWithin(start, end).subarray(0, binary.length - (end - start)),
    sharedForm(plain2, layout2)
  );
}

// web/runtime/program.ts
var program;
function loadProgram() {
  program ??= compileProgram().catch((error) => {
    program = void 0;
    throw error;
  });
  return program;
}
async function compileProgram() {
  const { workerSource, wasmGzipBase64, wasmLayout } = await import("./embedded.js").catch((cause) => {
    throw importFailed(cause);
  });
  const code = await inflate(decodeBase64(wasmGzipBase64)).then((binary) => compileCore(binary, wasmLayout)).catch((cause) => {
    throw loadFailed(cause);
  });
  return { workerSource, code };
}
async function compileCore(plainBinary, layout2) {
  if (!canShareMemory()) return { module: await WebAssembly.compile(plainBinary) };
  const [module, helper] = await Promise.all(
    [sharedForm, helperForm].map((form) => WebAssembly.compile(form(plainBinary, layout2)))
  );
  return { module, threading: { pages: layout2.pages, helper, plainBinary } };
}
async function inflate(gzipped) {
  const { readable, writable } = new DecompressionStream("gzip");
  const writer = writable.getWriter();
  Promise.all([writer.write(gzipped), writer.close()]).catch(() => {
  });
  const reader = readable.getReader();
  const chunks = [];
  for (let read = await reader.read(); !read.done; read = await reader.read()) chunks.push(read.value);
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}
function decodeBase64(encoded) {
  const binary = atob(encoded);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}

// web/runtime/queue.ts
var pending = /* @__PURE__ */ new Set();
var running;
var worker;
function runJob(job, controls) {
  const answer = new Promise((resolve, reject) => {
    if (controls.signal?.aborted) return reject(controls.signal.reason);
    pending.add({ ...controls, job, resolve, reject });
    controls.signal?.addEventListener("abort", failAbortedCalls);
    if (!running) void runPendingCalls();
  });
  return answer;
}
async function runPendingCalls() {
  for (const call of pending) {
    running = call;
    await execute(call).catch((reason) => fail(call, reason));
  }
  running = void 0;
}
async function execute(call) {
  const program2 = await loadProgram();
  if (!pending.has(call)) return;
  if (!worker?.alive) worker = new CoreWorker(program2);
  const answer = await worker.run(call.job, (progress) => report(call, progress));
  report(call, { stage: "done", fraction: 1 });
  remove(call);
  call.resolve(answer);
}
function report(call, progress) {
  const { onProgress } = call;
  try {
    if (pending.has(call)) onProgress?.(progress);
  } catch (reason) {
    fail(call, reason);
  }
}
function failAbortedCalls() {
  for (const call of pending) if (call.signal?.aborted) fail(call, call.signal.reason);
}
function fail(call, reason) {
  remove(call);
  call.reject(reason);
  if (call === running) worker?.cancel(reason);
}
function remove(call) {
  pending.delete(call);
  if (!call.signal) return;
  for (const other of pending) if (other.signal === call.signal) return;
  call.signal.removeEventListener("abort", failAbortedCalls);
}

// web/sentences/input.ts
var SIDES = ["a", "b"];
var FEWER_TEXTS = "Align fewer texts at a time.";
function readTextPairs(texts) {
  if (!Array.isArray(texts)) throw mustBe("invalid-input", "texts", "an array of { a, b }", texts);
  if (texts.length === 0) throw refusal("invalid-input", "texts", "is empty. Give it at least one { a, b }.");
  checkSentenceCount(texts.length);
  const pairs = Array.from(texts, (pair, index) => {
    if (!isRecord(pair)) throw mustBe("invalid-input", `texts[${index}]`, "{ a: text, b: translation }", pair);
    return { a: readText(pair.a, `texts[${index}].a`), b: readText(pair.b, `texts[${index}].b`) };
  });
  for (const side of SIDES) {
    const parts = pairs.flatMap((pair) => pair[side]);
    checkSentenceCount(parts.length);
    const characters = parts.reduce((sum, part) => sum + part.length, 0);
    checkLimit("texts", characters, "characters on one side", LIMITS.align.characters, FEWER_TEXTS);
  }
  return pairs;
}
function checkSentenceCount(count) {
  checkLimit("texts", count, "sentences on one side", LIMITS.align.sentences, FEWER_TEXTS);
}
function readText(text, path) {
  if (typeof text !== "string" && !Array.isArray(text))
    throw mustBe("invalid-input", path, "a string or an array of sentences", text);
  const parts = Array.from(typeof text === "string" ? [text] : text, (part, index) => {
    if (typeof part !== "string") throw mustBe("invalid-input", `${path}[${index}]`, "a string", part);
    return part;
  });
  if (!parts.some((part) => /\S/.test(part))) throw refusal("invalid-input", path, "is empty. Leave this pair out.");
  return typeof text === "string" ? text : parts;
}
function readKnownLinks(known, documents2) {
  return Array.from(known, (link, index) => {
    const path = `options.known[${index}]`;
    if (!isRecord(link)) throw mustBe("invalid-option", path, "{ document, a, b }", link);
    const { document } = link;
    if (!isCount(document) || document >= documents2)
      throw mustBe("invalid-option", `${path}.document`, `an index from 0 to ${documents2 - 1}`, document);
    const [a, b] = SIDES.map((side) => {
      const given = link[side];
      const items = Array.isArray(given) ? Array.from(given).sort((x, y) => x - y) : void 0;
      if (items?.every((item, k) => isCount(item) && item === items[0] + k)) return items;
      throw mustBe("invalid-option", `${path}.${side}`, "the indices of neighbouring sentences", given);
    });
    if (a.length + b.length === 0) throw refusal("invalid-option", path, "names no sentence.");
    return { document, a, b };
  });
}

// web/align.ts
async function align(texts, options) {
  const { settings, controls, glossary: glossary3 = [], known = [] } = readAlignOptions(options);
  const pairs = readTextPairs(texts);
  const given = { glossary: readGlossary(glossary3), known: readKnownLinks(known, pairs.length) };
  return runJob({ task: "align", texts: pairs, ...given, options: settings }, controls);
}

// web/assign.ts
async function assign(costs, options) {
  const { maximize = false, signal: signal2 } = readAssignOptions(options);
  const matrix = copyMatrix(viewMatrix(costs, "costs"));
  return runJob({ task: "assign", costs: matrix, maximize }, { signal: signal2 });
}

// web/matrices/sparse.ts
function isSparseMatrix(value) {
  if (!isRecord(value)) return false;
  const { rows, cols, offsets, columns, weights } = value;
  if (!isCount(rows) || !isCount(cols) || !isList(offsets) || !isList(columns) || !isList(weights)) return false;
  return offsets.length === rows + 1 && offsets[rows] === columns.length && columns.length === weights.length;
}
function transpose({ rows, cols, offsets, columns, weights }) {
  const turned = {
    rows: cols,
    cols: rows,
    offsets: new Int32Array(cols + 1),
    columns: new Int32Array(columns.length),
    weights: new Float32Array(columns.length)
  };
  for (const col of columns) turned.offsets[col + 1]++;
  for (let col = 0; col < cols; col++) turned.offsets[col + 1] += turned.offsets[col];
  const next = turned.offsets.slice();
  for (let row = 0; row < rows; row++) {
    for (let entry = offsets[row]; entry < offsets[row + 1]; entry++) {
      const place = next[columns[entry]]++;
      turned.columns[place] = row;
      turned.weights[place] = weights[entry];
    }
  }
  return turned;
}

// web/candidates.ts
var DEFAULT_COUNT = 5;
var transposes = /* @__PURE__ */ new WeakMap();
function candidates(result, item, options) {
  const weights = readWeights(result);
  const subject = readItem(item, weights);
  const { count = DEFAULT_COUNT } = readCandidateOptions(options);
  const all = "offsets" in weights ? fromPlan(weights, subject) : fromSoft(weights, subject);
  return all.sort((first, second) => second.weight - first.weight || first.a - second.a || first.b - second.b).slice(0, count);
}
function fromSoft(soft, { side, index }) {
  const candidate = (a, b) => ({ a, b, weight: soft.data[a * soft.cols + b] });
  return side === "a" ? Array.from({ length: soft.cols }, (_, b) => candidate(index, b)) : Array.from({ length: soft.rows }, (_, a) => candidate(a, index));
}
function fromPlan(plan, { side, index }) {
  const { offsets, columns, weights } = side === "a" ? plan : transposed(plan);
  const start = offsets[index];
  return Array.from(columns.slice(start, offsets[index + 1]), (other, k) => {
    const [a, b] = side === "a" ? [index, other] : [other, index];
    return { a, b, weight: weights[start + k] };
  });
}
function transposed(plan) {
  const known = transposes.get(plan) ?? transpose(plan);
  transposes.set(plan, known);
  return known;
}
function readWeights(result) {
  const soft = result?.soft;
  if (isList(soft?.data) && soft.data.length > 0 && soft.data.length === soft.rows * soft.cols) return soft;
  if (isSparseMatrix(result?.plan)) return result.plan;
  throw mustBe("invalid-input", "result", "what match() resolved to, with its soft matrix or its plan intact", result);
}
function readItem(item, { rows, cols }) {
  if (!isRecord(item)) throw mustBe("invalid-input", "item", "{ a: index } or { b: index }", item);
  const [side, ...others] = presentKeys(item);
  if (side !== "a" && side !== "b" || others.length > 0) {
    const keys = presentKeys(item).join(", ");
    throw refusal("invalid-input", "item", `is { ${keys} }. Pass either { a: index } or { b: index }.`);
  }
  const index = item[side];
  const size2 = side === "a" ? rows : cols;
  if (!isCount(index) || index >= size2) {
    throw mustBe("invalid-input", `item.${side}`, `an integer from 0 to ${size2 - 1}`, index);
  }
  return { side, index };
}

// web/column-types.ts
function columnTypes(set) {
  const side = sideOf(set, "set", { items: LIMITS.records, remedy: "Pass a sample of the rows." });
  if (side.kind !== "records") {
    throw refusal("invalid-input", "set", `is { ${side.kind} }, which has no columns. Pass { records }.`);
  }
  const { types } = readKindSettings(side, { types: TYPES_RULE });
  const entries = viewColumns(readItems(side), types, side).map(({ name, type, copy }) => [
    name,
    type === "written" ? understand(copy(), side.path)[0].type : type
  ]);
  return Object.fromEntries(entries);
}

// web/input/match-sides.ts
function viewSides(a, b, method) {
  const capacity = capacityOf(method, readKind(a, "a"), readKind(b, "b"));
  const viewSide = (given, name) => {
    const set = viewSet(given, name, capacity);
    if (method === "length") checkForLength(set.header, name);
    if (method === "manifold") checkForManifold(set.header, name);
    return set;
  };
  return { a: viewSide(a, "a"), b: viewSide(b, "b") };
}
function capacityOf(method, a, b) {
  const remedy = `Method '${method}' needs the sets split into smaller ones.`;
  if (method !== "auto") return { items: LIMITS.items[method], remedy };
  if (a === b) return { items: kindNamed(a).mostItems, remedy };
  return { items: LIMITS.denseItems, remedy: `That is the limit for { ${a} } against { ${b} }. ${remedy}` };
}
function checkForLength(set, name) {
  if (set.kind !== "documents") {
    throw refusal(
      "invalid-option",
      "options.method",
      "'length' needs two sets of documents, but ",
      mention(name),
      ` is { ${set.kind} }. Use another method.`
    );
  }
  const method = "'length', which only counts characters";
  if (set.plainTerms) throw meaningless(`${name}.terms`, method);
  if (set.gamma > 0) throw meaningless(`${name}.gamma`, method);
  if (set.similarity !== "auto") throw meaningless(`${name}.similarity '${set.similarity}'`, method);
}
function checkForManifold(set, name) {
  if (set.kind === "documents") return;
  const method = "'manifold', which works on plain distances";
  if (set.gamma > 0) throw meaningless(`${name}.gamma`, method);
  if (set.similarity === "gaussian") throw meaningless(`${name}.similarity 'gaussian'`, method);
}
function meaningless(setting, method) {
  return refusal("invalid-option", setting, `has no meaning with method ${method}. Remove it.`);
}

// web/input/result.ts
var LEAST_CONFIDENCE = 0.5;
function readMatched(result, sizes) {
  if (!isRecord(result)) throw mustBe("invalid-input", "result", "what match() resolved to", result);
  const { plan } = result;
  if (isRecord(plan) && (plan.rows !== sizes.rows || plan.cols !== sizes.cols)) {
    throw refusal(
      "invalid-input",
      "result",
      `is of sets with ${plan.rows} and ${plan.cols} items, but a and b have ${sizes.rows} and ${sizes.cols}. Pass the sets that were matched, in the same order.`
    );
  }
  const rated = viewPairs(result.pairs, "result.pairs", sizes).map(({ a, b, confidence = 1 }, index) => {
    if (typeof confidence === "number" && confidence >= 0 && confidence <= 1) return { a, b, confidence };
    throw mustBe("invalid-input", `result.pairs[${index}].confidence`, "a number from 0 to 1", confidence);
  });
  rated.sort((first, second) => second.confidence - first.confidence);
  return { pairs: flatten(rated), sure: rated.filter(({ confidence }) => confidence >= LEAST_CONFIDENCE).length };
}
var readAsked = (pairs, sizes) => flatten(viewPairs(pairs, "pairs", sizes));
var flatten = (pairs) => Int32Array.from(pairs.flatMap(({ a, b }) => [a, b]));
function viewPairs(pairs, path, { rows, cols }) {
  if (!Array.isArray(pairs)) throw mustBe("invalid-input", path, "an array of { a, b }", pairs);
  for (const [index, pair] of pairs.entries()) {
    if (!isRecord(pair)) throw mustBe("invalid-input", `${path}[${index}]`, "{ a: index, b: index }", pair);
    for (const [side, size2] of Object.entries({ a: rows, b: cols })) {
      const item = pair[side];
      if (isCount(item) && item < size2) continue;
      throw mustBe("invalid-input", `${path}[${index}].${side}`, `an index into ${side}, from 0 to ${size2 - 1}`, item);
    }
  }
  return pairs;
}

// web/input/matched-sets.ts
function snapshotMatch(a, b, result) {
  const views = viewSides(a, b, "auto");
  const sizes = { rows: views.a.header.count, cols: views.b.header.count };
  const matched = readMatched(result, sizes);
  return { sets: { a: views.a.copy(), b: views.b.copy() }, sizes, matched };
}

// web/explain.ts
async function explain(a, b, result, pairs, options) {
  const { settings, controls, glossary: entries } = readExplainOptions(options);
  const { sets, sizes, matched } = snapshotMatch(a, b, result);
  const question = { asked: readAsked(pairs, sizes), glossary: snapshotGlossary(entries, sets) };
  return (await runJob({ task: "explain", ...sets, matched, ...question, options: settings }, controls)).explanations;
}

// web/glossary.ts
async function glossary2(a, b, result, options) {
  const { settings, controls } = readRunOptions(options, "glossary()");
  const { sets, matched } = snapshotMatch(a, b, result);
  checkHaveTexts(sets, "A glossary", "invalid-input");
  return (await runJob({ task: "glossary", ...sets, matched, options: settings }, controls)).entries;
}

// web/input/constraints.ts
var NONE = -1;
var SHARED_SIDE = { "one-to-one": NONE, "one-to-many": 0, "many-to-one": 1 };
function readConstraints({ known = [], forbidden = [] }, shape, pairing2) {
  const claims = [/* @__PURE__ */ new Map(), /* @__PURE__ */ new Map()];
  const distinct = [];
  for (const [index, entry] of known.entries()) {
    const path = `options.known[${index}]`;
    const pair = readPair(entry, path, shape, { nullable: true });
    if (claim({ pair, path }, claims, SHARED_SIDE[pairing2])) distinct.push(pair);
  }
  return { known: Int32Array.from(distinct.flat()), forbidden: readForbidden(forbidden, shape, claims) };
}
function claim(known, claims, sharedSide) {
  if (known.pair.every((item) => item === NONE)) {
    throw refusal("invalid-option", known.path, "is [null, null], which names no item. Remove it.");
  }
  for (const [side, item] of known.pair.entries()) {
    if (item === NONE) continue;
    const earlier = claims[side].get(item);
    if (earlier === void 0) claims[side].set(item, known);
    else if (earlier.pair[1 - side] === known.pair[1 - side]) return false;
    else if (side !== sharedSide || earlier.pair.includes(NONE) || known.pair.includes(NONE)) {
      throw contradiction(known, earlier, `they disagree on the partner of item ${item} of ${"ab"[side]}`);
    }
  }
  return true;
}
function readForbidden(entries, shape, [claimsOnA, claimsOnB]) {
  const positions = Float64Array.from(entries, (entry, index) => {
    const path = `options.forbidden[${index}]`;
    const [a, b] = readPair(entry, path, shape, { nullable: false });
    const known = [claimsOnA.get(a), claimsOnB.get(b)].find((named) => named?.pair[0] === a && named.pair[1] === b);
    if (known) throw contradiction({ pair: [a, b], path }, known, "a known pair cannot be forbidden");
    return a * shape.cols + b;
  });
  return flattenDistinct(positions, shape.cols);
}
function flattenDistinct(positions, cols) {
  const distinct = positions.sort().filter((position, k) => position !== positions[k - 1]);
  const flat = new Int32Array(2 * distinct.length);
  for (const [k, position] of distinct.entries()) {
    flat[2 * k] = Math.floor(position / cols);
    flat[2 * k + 1] = position % cols;
  }
  return flat;
}
function readPair(entry, path, { rows, cols }, { nullable }) {
  if (!isList(entry) || entry.length !== 2) throw mustBe("invalid-option", path, "a pair of indices, [a, b]", entry);
  const readIndex = (side, size2) => {
    const item = entry[side];
    if (item === null && nullable) return NONE;
    if (isCount(item) && item < size2) return item;
    const expected = `an index into ${"ab"[side]}, from 0 to ${size2 - 1}${nullable ? ", or null" : ""}`;
    throw mustBe("invalid-option", `${path}[${side}]`, expected, item);
  };
  return [readIndex(0, rows), readIndex(1, cols)];
}
function contradiction(later, earlier, reason) {
  const is = ({ pair }) => `is [${pair.map((item) => item === NONE ? "null" : item).join(", ")}]`;
  const remedy = ` ${is(earlier)}: ${reason}. Remove one of them.`;
  return refusal("invalid-option", later.path, `${is(later)}, but `, mention(earlier.path), remedy);
}

// web/input/group-constraints.ts
function readGroupConstraints({ known = [], forbidden = [] }, count) {
  const same = readPairs(known, "options.known", count);
  const different = readPairs(forbidden, "options.forbidden", count);
  const leaderOf = joinAll(same, count);
  const broken = different.findIndex(([a, b]) => leaderOf(a) === leaderOf(b));
  if (broken >= 0) throw contradiction2(different[broken], `options.forbidden[${broken}]`);
  const flatten2 = (pairs) => {
    const positions = pairs.filter(([a, b]) => a !== b).map(([a, b]) => Math.min(a, b) * count + Math.max(a, b));
    return flattenDistinct(Float64Array.from(positions), count);
  };
  return { known: flatten2(same), forbidden: flatten2(different) };
}
function readPairs(entries, option, count) {
  return Array.from(entries, (entry, index) => {
    const path = `${option}[${index}]`;
    if (!isList(entry) || entry.length !== 2) throw mustBe("invalid-option", path, "a pair of indices, [a, b]", entry);
    const readIndex = (side) => {
      const item = entry[side];
      if (isCount(item) && item < count) return item;
      throw mustBe("invalid-option", `${path}[${side}]`, `an index into the set, from 0 to ${count - 1}`, item);
    };
    return [readIndex(0), readIndex(1)];
  });
}
function joinAll(pairs, count) {
  const parents = new Int32Array(count).map((_, item) => item);
  const leaderOf = (start) => {
    let item = start;
    while (parents[item] !== item) {
      parents[item] = parents[parents[item]];
      item = parents[item];
    }
    return item;
  };
  for (const [a, b] of pairs) parents[leaderOf(a)] = leaderOf(b);
  return leaderOf;
}
function contradiction2([a, b], path) {
  const is = `is [${a}, ${b}], but `;
  if (a === b) return refusal("invalid-option", path, `${is}an item cannot be kept from itself. Remove it.`);
  const remedy = " puts those two in one group, directly or through others. Remove one of the pairs.";
  return refusal("invalid-option", path, is, mention("options.known"), remedy);
}

// web/protocol/pairs.ts
function listPairs(indices, confidences, keeps = (_k) => true) {
  const pairs = [];
  for (let k = 0; k < confidences.length; k++) {
    if (keeps(k)) pairs.push({ a: indices[2 * k], b: indices[2 * k + 1], confidence: confidences[k] });
  }
  return pairs;
}

// web/group.ts
var KINDS2 = ["records", "documents", "images"];
async function group(set, options) {
  const { settings, constraints, controls } = readGroupOptions(options);
  const kind = readKind(set, "set");
  if (!KINDS2.includes(kind)) {
    const remedy = "Pass records, documents or images. An embedding can be a cell of a record.";
    throw refusal("invalid-input", "set", `is { ${kind} }, in which duplicates cannot be told. ${remedy}`);
  }
  const view = viewSet(set, "set", { items: kindNamed(kind).mostItems, remedy: "Split the set into smaller ones." });
  const decided = readGroupConstraints(constraints, view.header.count);
  const found = await runJob({ task: "group", set: view.copy(), options: { ...settings, ...decided } }, controls);
  return {
    groups: listGroups(found.groups, found.confidence),
    pairs: listPairs(found.pairs, found.chances),
    report: { evidence: found.evidence, warnings: found.warnings }
  };
}
function listGroups(numbers, confidences) {
  const groups = /* @__PURE__ */ new Map();
  for (const [item, number] of numbers.entries()) {
    if (number < 0) continue;
    const found = groups.get(number) ?? { items: [], confidence: 1 };
    found.items.push(item);
    found.confidence = Math.min(found.confidence, confidences[item]);
    groups.set(number, found);
  }
  return [...groups.values()];
}

// web/input/target.ts
var FORMS = "{ rows, cols } or { points }";
function snapshotTarget(target, itemCount) {
  if (target === void 0) return nearSquareGrid(itemCount);
  if (!isRecord(target)) throw mustBe("invalid-input", "target", FORMS, target);
  const keys = presentKeys(target).sort().join(", ");
  if (keys === "cols, rows") return readGrid(target, itemCount);
  if (keys === "points") return { points: copyPoints(target.points, itemCount) };
  throw refusal(
    "invalid-input",
    "target",
    `is { ${keys} }. Give it as ${FORMS}, or pass undefined for a near-square grid. Options come after it.`
  );
}
function nearSquareGrid(itemCount) {
  const cols = Math.ceil(Math.sqrt(itemCount));
  return { rows: Math.ceil(itemCount / cols), cols };
}
function readGrid({ rows, cols }, itemCount) {
  if (!isPositiveCount(rows)) throw mustBe("invalid-input", "target.rows", "a positive integer", rows);
  if (!isPositiveCount(cols)) throw mustBe("invalid-input", "target.cols", "a positive integer", cols);
  checkLimit("target", rows * cols, "cells", LIMITS.layout.cells, "Use fewer rows or columns.");
  if (rows * cols >= itemCount) return { rows, cols };
  throw refusal(
    "invalid-input",
    "target",
    `has ${rows} \xD7 ${cols} = ${rows * cols} cells, too few for the set's ${itemCount} items. Add rows or columns, or leave it out.`
  );
}
function copyPoints(given, itemCount) {
  const view = viewMatrix(given, "target.points");
  const { path, rows, cols } = view;
  checkLimit(path, rows, "points", LIMITS.layout.points, "Sample the shape more coarsely.");
  if (rows < itemCount) {
    throw refusal(
      "invalid-input",
      path,
      `has ${rows} rows, too few for the set's ${itemCount} items. Give at least one point for each item.`
    );
  }
  if (cols !== 2) throw refusal("invalid-input", path, `is ${rows} \xD7 ${cols}. Give each point as [x, y].`);
  const points = copyMatrix(view);
  const bad = points.data.findIndex((value) => !Number.isFinite(value));
  if (bad >= 0) throw mustBe("invalid-input", entryPath(path, cols, bad), "a finite number", points.data[bad]);
  return points;
}

// web/layout.ts
var CAPACITY = { items: LIMITS.layout.items, remedy: "Lay out a sample, or split the set." };
async function layout(set, target, options) {
  const { solver, controls } = readLayoutOptions(options);
  const view = viewSet(set, "set", CAPACITY);
  const available = snapshotTarget(target, view.header.count);
  const items = view.copy();
  const { places } = await runJob({ task: "layout", set: items, target: available, options: solver }, controls);
  return { positions: Array.from(places, (place) => positionOf(place, available)) };
}
function positionOf(place, target) {
  if ("points" in target) return [target.points.data[2 * place], target.points.data[2 * place + 1]];
  return [place % target.cols, Math.floor(place / target.cols)];
}

// web/input/hints.ts
var PATH2 = "options.hints";
var SPARSE = { pairs: rule("an array of [a, b, score]", Array.isArray) };
function snapshotHints(hints, { rows, cols }) {
  if (typeof hints === "boolean") return hints;
  if (isRecord(hints) && hints.pairs !== void 0) {
    const { pairs = [] } = readSettings(hints, PATH2, SPARSE, "sparse hints");
    return copyPairs(viewPairs2(pairs, [rows, cols]));
  }
  const view = viewMatrix(hints, PATH2, "invalid-option");
  if (view.rows === rows && view.cols === cols) return copyMatrix(view);
  throw refusal(
    "invalid-option",
    PATH2,
    `is ${view.rows} \xD7 ${view.cols}, but it must be ${rows} \xD7 ${cols}: a row for each item of a, and a column for each item of b.`
  );
}
function viewPairs2(entries, sizes) {
  const path = `${PATH2}.pairs`;
  checkLimit(path, entries.length, "pairs", LIMITS.hintPairs, "Keep only each item's best scores.");
  for (const [index, entry] of entries.entries()) {
    const refuse = (part, expected, actual) => mustBe("invalid-option", `${path}[${index}]${part}`, expected, actual);
    if (!isList(entry) || entry.length !== 3) throw refuse("", "[a, b, score]", entry);
    for (const [side, size2] of sizes.entries()) {
      const item = entry[side];
      if (isCount(item) && item < size2) continue;
      throw refuse(`[${side}]`, `an index into ${"ab"[side]}, from 0 to ${size2 - 1}`, item);
    }
    if (!Number.isFinite(entry[2])) throw refuse("[2]", "a finite score", entry[2]);
  }
  return entries;
}
function copyPairs(entries) {
  const distinct = [...entries].sort((first, second) => first[0] - second[0] || first[1] - second[1] || second[2] - first[2]).filter((entry, k, all) => k === 0 || entry[0] !== all[k - 1][0] || entry[1] !== all[k - 1][1]);
  const pairs = allocate(Int32Array, 2 * distinct.length);
  const scores = allocate(Float64Array, distinct.length);
  for (const [k, entry] of distinct.entries()) {
    pairs[2 * k] = entry[0];
    pairs[2 * k + 1] = entry[1];
    scores[k] = entry[2];
  }
  return { pairs, scores };
}

// web/input/soft.ts
function chooseSoft(asked, { rows, cols }) {
  const soft = asked ?? Math.max(rows, cols) <= LIMITS.denseItems;
  const remedy = "Leave options.soft out, and read result.plan.";
  if (soft) checkLimit("The dense soft match", rows * cols, "entries", LIMITS.entries, remedy);
  return soft;
}

// web/match.ts
var LIKELY = 0.5;
async function match(a, b, options) {
  const { solver, constraints, hints, glossary: glossary3, soft: wantsSoft, keeping, controls } = readMatchOptions(options);
  const views = viewSides(a, b, solver.method);
  const [rows, cols] = [views.a.header.count, views.b.header.count];
  const fillsSoft = chooseSoft(wantsSoft, { rows, cols });
  const evidence = {
    ...readConstraints(constraints, { rows, cols }, solver.pairing),
    hints: snapshotHints(hints, { rows, cols })
  };
  const sets = { a: views.a.copy(), b: views.b.copy() };
  const solution = await runJob(
    {
      task: "match",
      ...sets,
      glossary: snapshotGlossary(glossary3, sets),
      options: { ...solver, ...evidence, soft: fillsSoft }
    },
    controls
  );
  const { pairs: indices, confidence, partnered, soft, plan, reliable, ...report2 } = solution;
  const isKept = (k) => confidence[k] >= keeping.minConfidence && (keeping.unmatched === "fewest" || partnered[k] >= LIKELY);
  const pairs = listPairs(indices, confidence, isKept);
  return {
    pairs,
    unmatchedA: unmatched(pairs, "a", rows),
    unmatchedB: unmatched(pairs, "b", cols),
    soft: fillsSoft ? { rows, cols, data: soft } : { rows: 0, cols: 0, data: soft },
    plan: { rows, cols, ...plan },
    reliable,
    report: { method: solver.method, ...report2 }
  };
}
function unmatched(pairs, side, count) {
  const isPaired = new Uint8Array(count);
  for (const pair of pairs) isPaired[pair[side]] = 1;
  const items = [];
  for (let item = 0; item < count; item++) if (!isPaired[item]) items.push(item);
  return items;
}

// web/input/stored-map.ts
var FORMAT = { format: "cks-map", version: 1 };
function storeMap({ from, matrix, to, ...facts }) {
  return { ...FORMAT, ...facts, from: rowsOf(from)[0], to: rowsOf(to)[0], matrix: rowsOf(matrix) };
}
var rowsOf = ({ rows, cols, data }) => Array.from({ length: rows }, (_, row) => Array.from(data.subarray(row * cols, (row + 1) * cols), (x) => x + 0));
function readMap(map) {
  if (!isRecord(map) || map.format !== FORMAT.format) {
    throw mustBe("invalid-input", "map", `what fitMap() resolved to, whose format is '${FORMAT.format}'`, map);
  }
  if (map.version !== FORMAT.version) {
    const versions = `version ${JSON.stringify(map.version)}, and this release reads version ${FORMAT.version}`;
    throw refusal("invalid-input", "map", `has ${versions}. Update convex-kernelized-sorting.`);
  }
  const { normalise } = map;
  if (typeof normalise !== "boolean") throw mustBe("invalid-input", "map.normalise", "true or false", normalise);
  const matrix = copyMatrix(viewMatrix(map.matrix, "map.matrix"));
  if (matrix.data.length === 0) throw mustBe("invalid-input", "map.matrix", "rows of numbers", map.matrix);
  checkFinite(matrix, "map.matrix");
  const readRow = (name, cols) => {
    const row = map[name];
    if (isList(row) && row.length === cols && Array.from(row).every(Number.isFinite)) {
      return { rows: 1, cols, data: Float64Array.from(row) };
    }
    throw mustBe("invalid-input", `map.${name}`, `an array of ${cols} finite numbers`, row);
  };
  return { normalise, from: readRow("from", matrix.rows), matrix, to: readRow("to", matrix.cols) };
}

// web/vector-map.ts
var FEWEST_PAIRS = 10;
async function fitMap(a, b, result, options) {
  const { settings, controls } = readRunOptions(options, "fitMap()");
  const { sets, matched } = snapshotMatch(a, b, result);
  const vectors2 = { a: asVectors(sets.a, "a"), b: asVectors(sets.b, "b") };
  const remedy = "Match more items, or give match() some known pairs.";
  if (result.reliable === false) {
    throw refusal("unreliable", "result", `is not reliable, so a map fitted to it would mean nothing. ${remedy}`);
  }
  if (matched.sure < FEWEST_PAIRS) {
    const has = `has ${matched.sure} pairs with a confidence of ${LEAST_CONFIDENCE} or more`;
    throw refusal("unreliable", "result", `${has}, and a map needs ${FEWEST_PAIRS}. ${remedy}`);
  }
  const pairs = matched.pairs.subarray(0, 2 * matched.sure);
  return storeMap(await runJob({ task: "fitMap", ...vectors2, pairs, options: settings }, controls));
}
async function applyMap(map, vectors2, options) {
  const { settings, controls } = readRunOptions(options, "applyMap()");
  const packed = readMap(map);
  const view = viewMatrix(vectors2, "vectors");
  const [rows, width, cols] = [view.rows, packed.matrix.rows, packed.matrix.cols];
  if (rows === 0) return { rows, cols, data: new Float32Array(0) };
  if (view.cols !== width) {
    const widths = `has ${view.cols} columns, but the map takes ${width} and gives ${cols}.`;
    throw refusal(
      "invalid-input",
      "vectors",
      `${widths} Pass vectors from the space of the set that was a in fitMap().`
    );
  }
  checkLimit("The result", rows * cols, "entries", LIMITS.entries, "Map the vectors in batches.");
  const mapped = await runJob(
    { task: "applyMap", map: packed, vectors: copyMatrix(view), options: settings },
    controls
  );
  const data = Float32Array.from(mapped.data);
  if (data.every(Number.isFinite)) return { rows, cols, data };
  throw refusal("invalid-input", "vectors", "maps to numbers beyond single precision. Scale b down, and fit again.");
}
function asVectors(set, name) {
  if (set.kind !== "vectors") {
    throw refusal("invalid-input", name, `is { ${set.kind} }, but a map needs two sets of vectors.`);
  }
  checkLimit(`${name}.vectors`, set.matrix.cols, "columns", LIMITS.mapColumns, "Reduce them first, as by PCA.");
  return set;
}
export {
  CksError,
  align,
  applyMap,
  assign,
  candidates,
  columnTypes,
  explain,
  fitMap,
  glossary2 as glossary,
  group,
  layout,
  match
};
