// Each measurement has a process of its own, so that its peak memory is its own.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Tasks } from './ours.js';

export interface Measured {
  seconds: number;
  peakBytes: number;
}

let scratch: string | undefined;
let scratchCount = 0;

/** Hands data to the other processes. The file lasts until this one exits. */
export function scratchFile(contents: string | NodeJS.ArrayBufferView): string {
  if (scratch === undefined) {
    const folder = mkdtempSync(join(tmpdir(), 'cks-speed-'));
    process.on('exit', () => rmSync(folder, { recursive: true }));
    scratch = folder;
  }
  const path = join(scratch, String(scratchCount++));
  writeFileSync(path, contents);
  return path;
}

/** The most resident memory so far. Unlike getrusage's figure, it is not inherited from the parent. */
export function peakBytes(pid: number | 'self'): number {
  return 1024 * Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]);
}

function run(program: string, flags: string[], script: URL, words: string[], request: unknown) {
  const args = [...flags, fileURLToPath(script), ...words];
  const input = JSON.stringify(request);
  return JSON.parse(execFileSync(program, args, { input, encoding: 'utf8', stdio: ['pipe', 'pipe', 'inherit'] }));
}

export const runNode = (script: URL, words: string[], request: unknown) =>
  run(process.execPath, process.execArgv, script, words, request);

export function runPython(script: URL, task: string, request: object) {
  const python = process.env.CKS_PYTHON;
  if (!python) throw new Error('Run this with "npm run", which installs the Python peers.');
  return run(python, [], script, [task], request);
}

export function inNode<Name extends keyof Tasks>(
  task: Name,
  request: Parameters<Tasks[Name]>[0],
  released: boolean,
): Awaited<ReturnType<Tasks[Name]>> & Pick<Measured, 'peakBytes'> {
  return runNode(new URL('ours.ts', import.meta.url), released ? [task, 'released'] : [task], request);
}

export function inPython<Extra>(task: string, request: object): Measured & { peer: string } & Extra {
  return runPython(new URL('peers.py', import.meta.url), task, request);
}
