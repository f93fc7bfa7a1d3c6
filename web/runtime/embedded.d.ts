// scripts/build-package.mjs writes this module into dist/, so that no bundler has a file to locate.
import type { WasmLayout } from './forms.js';

/** A classic script that defines `cksWorker`, the exports of worker/serve.ts. */
export declare const workerSource: string;

export declare const wasmGzipBase64: string;

export declare const wasmLayout: WasmLayout;
