// The released package, built from its commit, for benchmarks to run beside the working tree.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, renameSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type Package, ROOT } from './package.js';

export const RELEASED_COMMIT = 'ddd1fce';
export const RELEASED_FOLDER = join(ROOT, 'build', `released-${RELEASED_COMMIT}`);

/** It takes its dependencies from the working tree's node_modules, which lies above it. */
function build(): void {
  mkdirSync(dirname(RELEASED_FOLDER), { recursive: true });
  // Built under another name, so that a build which was cut short is never used.
  const cwd = mkdtempSync(`${RELEASED_FOLDER}-`);
  const paths = ['package.json', 'tsconfig.json', 'scripts', 'web'];
  const input = execFileSync('git', ['archive', RELEASED_COMMIT, ...paths], { cwd: ROOT, maxBuffer: Infinity });
  execFileSync('tar', ['-x'], { cwd, input });
  execFileSync(process.execPath, ['scripts/build-package.mjs'], { cwd });
  renameSync(cwd, RELEASED_FOLDER);
}

export function loadReleased(): Promise<Package> {
  if (!existsSync(RELEASED_FOLDER)) build();
  return import(pathToFileURL(join(RELEASED_FOLDER, 'dist', 'node.js')).href);
}

export function loadPackage(released: boolean): Promise<Package> {
  return released ? loadReleased() : import('convex-kernelized-sorting');
}
