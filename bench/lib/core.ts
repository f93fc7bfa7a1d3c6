// The package's own `match` around a core that runs on this thread, where its switches and its output are in reach.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build, type Plugin } from 'esbuild';
import type { start } from './direct-queue.js';
import { type Match, ROOT } from './package.js';

/** The core has these for the ablation alone. No public option leads to them. */
export interface Switches {
  stageNames(): string[];
  /** Every other stage is switched on. */
  switchOff(names: string[]): void;
  /** The stages that were consulted since the last `switchOff`. */
  stagesUsed(): string[];
}

/** What the confidence model saw in the last 'auto' match. */
export interface Features {
  columns: number;
  /** A row for each rated pair. */
  values: Float32Array;
  /** a, b, a, b… */
  pairs: Int32Array;
  /** Each pair's share among equally good whole solutions. */
  shares: Float32Array;
}

export interface InProcess {
  match: Match;
  lastFeatures(): Features;
  switches: Switches;
}

const DIRECT_QUEUE = join(ROOT, 'bench/lib/direct-queue.ts');

function redirect(filter: RegExp, path: string): Plugin {
  return {
    name: 'redirect',
    setup(bundler) {
      let found = false;
      bundler.onResolve({ filter }, () => {
        found = true;
        return { path };
      });
      bundler.onEnd(() => ({ errors: found ? [] : [{ text: `Nothing in web/ imports ${filter}.` }] }));
    },
  };
}

async function committedBinary(): Promise<Buffer> {
  const { readCommittedModule } = await import(pathToFileURL(join(ROOT, 'scripts/committed-module.mjs')).href);
  return (await readCommittedModule()).binary;
}

/** Each call makes a new instance, from the core.js and core.wasm in the folder CKS_CORE, or else the committed one. */
export async function loadCore(): Promise<InProcess> {
  const { CKS_CORE, INIT_CWD = '.' } = process.env;
  const folder = CKS_CORE ? resolve(INIT_CWD, CKS_CORE) : join(ROOT, 'web/wasm');
  const scratch = mkdtempSync(join(tmpdir(), 'cks-core-'));
  try {
    const outfile = join(scratch, 'package.mjs');
    const contents = `export { match } from './web/index.ts'; export { start } from ${JSON.stringify(DIRECT_QUEUE)};`;
    await build({
      stdin: { contents, resolveDir: ROOT },
      outfile,
      bundle: true,
      format: 'esm',
      platform: 'node',
      plugins: [redirect(/\/queue\.js$/, DIRECT_QUEUE), redirect(/\/wasm\/core\.js$/, join(folder, 'core.js'))],
    });
    const bundle: { match: Match; start: typeof start } = await import(pathToFileURL(outfile).href);
    const binary = CKS_CORE ? readFileSync(join(folder, 'core.wasm')) : await committedBinary();
    const core: unknown = await bundle.start(await WebAssembly.compile(binary));
    const lastFeatures = () => (core as Pick<InProcess, 'lastFeatures'>).lastFeatures();
    return { match: bundle.match, lastFeatures, switches: core as Switches };
  } finally {
    rmSync(scratch, { recursive: true });
  }
}
