// Finds the bytes that web/runtime/forms.ts changes to make the module's threaded forms.
import assert from 'node:assert/strict';

const HEADER_BYTES = 8;
const SECTION = { import: 2, start: 8, data: 11, dataCount: 12 };
/** The start function zeroes the static variables, and the data section fills them. */
const INITIALISING = [SECTION.start, SECTION.data, SECTION.dataCount];
/** The name `env.memory`, the kind "memory", and the flag of an unshared memory with a maximum. */
const MEMORY_IMPORT = Buffer.from('\x03env\x06memory\x02\x01', 'latin1');
const HELPER_EXPORTS = ['help', 'helper_stack_top', '_emscripten_stack_restore'];

/** An unsigned LEB128 number, and where it ends. */
function readNumber(binary, start) {
  let value = 0;
  for (let at = start; at < binary.length; at++) {
    value += (binary[at] & 0x7f) * 128 ** (at - start);
    if (binary[at] < 0x80) return { value, end: at + 1 };
  }
  throw new Error('The WebAssembly module is cut short.');
}

function* sectionsOf(binary) {
  for (let start = HEADER_BYTES; start < binary.length; ) {
    const size = readNumber(binary, start + 1);
    const end = size.end + size.value;
    yield { id: binary[start], start, end };
    start = end;
  }
}

/** The `WasmLayout` of web/runtime/forms.ts. Throws if the module cannot be threaded this way. */
export function findLayout(binary) {
  const module = new WebAssembly.Module(binary);
  const exported = WebAssembly.Module.exports(module).map(({ name }) => name);
  for (const name of HELPER_EXPORTS) assert.ok(exported.includes(name), `The module must export ${name}.`);
  const state = WebAssembly.Module.imports(module).filter(({ kind }) => kind !== 'function');
  assert.equal(state.length, 1, 'The module must import nothing but functions and its memory.');

  const sections = [...sectionsOf(binary)];
  const imports = sections.find(({ id }) => id === SECTION.import);
  const found = binary.subarray(0, imports.end).indexOf(MEMORY_IMPORT, imports.start);
  assert.ok(found >= 0, 'The module must import env.memory, unshared and with a maximum.');
  const initial = readNumber(binary, found + MEMORY_IMPORT.length);

  return {
    memoryFlagAt: found + MEMORY_IMPORT.length - 1,
    pages: { initial: initial.value, maximum: readNumber(binary, initial.end).value },
    initialisers: sections.filter(({ id }) => INITIALISING.includes(id)).map(({ start, end }) => ({ start, end })),
  };
}
