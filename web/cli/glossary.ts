// The flags --glossary and --glossary-out.
import { resolve } from 'node:path';
import { CksError } from '../common/error.js';
import { formatGlossary, parseGlossary } from '../files/index.js';
import { type GlossaryEntry, glossary } from '../index.js';
import { openFile } from './open-file.js';
import { chooseDestination } from './output.js';
import type { Matched } from './pair-formats.js';
import { counted, showProgress, tell } from './terminal.js';
import { blame } from './wording.js';

export async function readGlossaryFile(path: string): Promise<GlossaryEntry[]> {
  const file = await openFile(path, 'Give --glossary the path of a table of terms.');
  const entries = await parseGlossary(file).catch(blame(path));
  tell(`${path}: ${counted(entries.length, 'term pair')}`);
  return entries;
}

/** Call it, and then `check`, before the work. */
export async function chooseGlossaryOutput(path: string, pairsPath = '-', inputs: string[] = []) {
  if (resolve(path) === resolve(pairsPath)) {
    throw new CksError('invalid-option', `The pairs and the glossary would both go to '${path}'. Name two files.`);
  }
  const destination = await chooseDestination({ output: path }, { csv: formatGlossary }, inputs);
  return {
    check({ a, b }: Matched['sets']): void {
      if ([a, b].every((set) => 'documents' in set || 'records' in set || ('graph' in set && set.graph.labels))) return;
      throw new CksError('invalid-option', '--glossary-out needs two sets that hold words, such as documents.');
    },
    async write({ sets, result }: Matched, threads?: number): Promise<void> {
      const entries = await glossary(sets.a, sets.b, result, { threads, onProgress: showProgress });
      await destination.write(entries);
      if (entries.length > 0) tell(`${path}: ${counted(entries.length, 'term pair')} learned`);
      else tell(`warning: ${path} has no terms: a glossary takes some dozens of confident pairs.`);
    },
  };
}
