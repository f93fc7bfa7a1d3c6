// Starts the core, on shared memory if that can be had.
import { loadFailed } from '../common/failures.js';
import type { CoreCode } from '../protocol/messages.js';
import { type Core, instantiateCore } from './core.js';
import { Helpers, type Platform } from './helpers.js';

export interface Loaded {
  core: Core;
  helpers?: Helpers;
}

export async function load(
  { module, threading }: CoreCode,
  platform: Platform,
  watch: (alarm: MessagePort) => void,
): Promise<Loaded> {
  if (!threading) return { core: await instantiateCore(module) };
  try {
    const memory = new WebAssembly.Memory({ ...threading.pages, shared: true });
    const helpers = new Helpers(platform, { module: threading.helper, memory }, watch);
    return { core: await instantiateCore(module, memory), helpers };
  } catch {
    // Shared memory reserves its maximum at once, which phones may refuse.
    const plain = await WebAssembly.compile(threading.plainBinary).catch((cause) => Promise.reject(loadFailed(cause)));
    return { core: await instantiateCore(plain) };
  }
}
