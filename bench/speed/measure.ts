// Each measurement has a process of its own, so that its peak memory is its own.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { ROOT } from '../lib/package.js';

let scratch: string | undefined;
let scratchCount = 0;

/** Hands data to the other processes. The file lasts until this one exits. */
export function scratchFile(contents: string | NodeJS.ArrayBufferView, extension = ''): string {
  if (scratch === undefined) {
    const folder = mkdtempSync(join(tmpdir(), 'cks-speed-'));
    process.on('exit', () => rmSync(folder, { recursive: true }));
    scratch = folder;
  }
  const path = join(scratch, `${scratchCount++}${extension}`);
  writeFileSync(path, contents);
  return path;
}

/** The most resident memory so far. Unlike getrusage's figure, it is not inherited from the parent. */
export const peakBytes = (pid: number | 'self') => peakIn(`/proc/${pid}/status`);

const peakIn = (status: string) => 1024 * Number(/VmHWM:\s*(\d+)/.exec(readFileSync(status, 'utf8'))?.[1]);

function run(program: string, flags: string[], script: URL, words: string[], request: unknown) {
  const args = [...flags, fileURLToPath(script), ...words];
  const input = JSON.stringify(request);
  return JSON.parse(
    execFileSync(program, args, { input, encoding: 'utf8', stdio: ['pipe', 'pipe', 'inherit'], maxBuffer: Infinity }),
  );
}

export const runNode = (script: URL, words: string[], request: unknown) =>
  run(process.execPath, process.execArgv, script, words, request);

export function runPython(script: URL, task: string, request: object, python = process.env.CKS_PYTHON) {
  if (!python) throw new Error('Run this with "npm run", which installs the Python peers.');
  return run(python, ['-B'], script, [task], request);
}

/** Runs `cks` as a user would. The clock includes the start of Node. */
export function runCommand(args: string[]) {
  const status = scratchFile('');
  const onExit = `import fs from 'node:fs';
    process.on('exit', () => fs.writeFileSync(${JSON.stringify(status)}, fs.readFileSync('/proc/self/status')));`;
  const flags = ['--import', `data:text/javascript,${encodeURIComponent(onExit)}`];
  const start = performance.now();
  execFileSync(process.execPath, [...flags, join(ROOT, 'dist/cks.js'), ...args], { stdio: 'pipe' });
  return { seconds: (performance.now() - start) / 1000, peakBytes: peakIn(status) };
}
