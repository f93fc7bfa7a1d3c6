// Preloaded into every thread of a child process: logs the threads' lives, and stages the fault that FAULT names.
const { writeSync } = require('node:fs');
const threads = require('node:worker_threads');

const { FAULT } = process.env;
const { Memory, instantiate } = WebAssembly;
const log = (line) => writeSync(1, `${line}\n`);

if (!threads.isMainThread) {
  threads.Worker = class extends threads.Worker {
    constructor(script, options) {
      log('helper');
      threads.setEnvironmentData('isHelper', true);
      super(FAULT === 'helper-fails' ? 'throw new Error("staged")' : script, options);
    }
  };
  require('node:module').syncBuiltinESMExports();
}

if (FAULT === 'no-shared-memory') {
  WebAssembly.Memory = new Proxy(Memory, {
    construct(_, [limits]) {
      if (limits.shared) throw new RangeError('staged');
      return new Memory(limits);
    },
  });
}

// Nothing lives in the first kilobyte, so a write there went through a lost pointer.
if (FAULT === 'watch-low-memory' && !threads.isMainThread) {
  WebAssembly.Memory = new Proxy(Memory, {
    construct(_, [limits]) {
      const memory = new Memory(limits);
      const low = new Uint8Array(memory.buffer, 0, 1024).fill(0xaa);
      threads.parentPort.on('message', () => log(low.every((byte) => byte === 0xaa) ? 'intact' : 'overwritten'));
      return memory;
    },
  });
}

if (FAULT === 'helper-cannot-load' && threads.getEnvironmentData('isHelper')) {
  WebAssembly.instantiate = () => Promise.reject(new Error('staged'));
}

if (FAULT === 'helper-traps') {
  WebAssembly.instantiate = async (module, imports) => {
    const { exports } = await instantiate(module, imports);
    // A helper's first task then overflows a stack that lies outside the memory.
    return { exports: { ...exports, helper_stack_top: () => -16 } };
  };
}
