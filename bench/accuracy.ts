// The accuracy and honesty of the default method. Progress goes to standard error, and Markdown to standard output.
import { parseArgs } from 'node:util';
import { type Case, progressLine, runCases } from './accuracy/case.js';
import { CORPORA, openCorpora } from './accuracy/corpora.js';
import { documentRows } from './accuracy/document-rows.js';
import { imageRows } from './accuracy/image-rows.js';
import { caseName, variantsOf } from './accuracy/row.js';
import { printReport } from './accuracy/tables.js';
import { unrelatedRows } from './accuracy/unrelated-rows.js';
import { vectorRows } from './accuracy/vector-rows.js';
import { dataFolder } from './lib/data.js';

const USAGE = 'npm run bench:accuracy -- <data folder> [--only <pattern of case names>] [--seeds <most draws a case>]';

function refuse(problem: string): never {
  console.error(`${problem}\nUsage: ${USAGE}`);
  process.exit(2);
}

function readArguments() {
  try {
    const options = { only: { type: 'string' }, seeds: { type: 'string' } } as const;
    const { values, positionals } = parseArgs({ options, allowPositionals: true });
    if (values.seeds !== undefined && !/^[1-9]\d*$/.test(values.seeds)) refuse('--seeds must be a positive integer.');
    return {
      folder: positionals[0],
      only: new RegExp(values.only ?? '', 'i'),
      mostDraws: Number(values.seeds ?? Infinity),
    };
  } catch (error) {
    return refuse((error as Error).message);
  }
}

const { folder, only, mostDraws } = readArguments();
const corpora = openCorpora(dataFolder(folder, CORPORA));
const rows = [imageRows, documentRows, vectorRows, unrelatedRows].flatMap((rowsOf) => rowsOf(corpora));

const cases: Case[] = [];
for (const row of rows) {
  const variants = variantsOf(row).filter((variant) => only.test(caseName(row, variant)));
  for await (const finished of runCases(row, variants, mostDraws)) {
    console.error(progressLine(finished));
    cases.push(finished);
  }
}
if (cases.length === 0) {
  const names = rows.map((row) => row.name).join('\n');
  refuse(`No case matches ${only}. A case is one of these, alone or followed by " +hints" or " as kernel":\n${names}`);
}
printReport(cases);
