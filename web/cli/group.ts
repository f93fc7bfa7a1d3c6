import { resolve, sep } from 'node:path';
import { Command } from 'commander';
import { formatGroups, formatGroupsWorkbook, type ReadResult, readList } from '../files/index.js';
import { type GroupOptions, type GroupResult, group } from '../index.js';
import { confidenceOption, readInput, seedOption, threadsOption } from './inputs.js';
import { chooseDestination, type Destination, type Formats, type OutputFlags, outputOption } from './output.js';
import { warnOfFragileColumns } from './pair-formats.js';
import { addReadingFlags, takeReadings } from './reading-flags.js';
import { counted, showProgress, tell } from './terminal.js';
import { reword } from './wording.js';

interface Flags extends OutputFlags, Pick<GroupOptions, 'minConfidence' | 'seed' | 'threads'> {
  unique?: boolean;
}

interface Grouped {
  result: GroupResult;
  input: ReadResult;
  unique?: boolean;
}

const FORMATS: Formats<Grouped> = {
  csv: ({ result, input, unique }) => formatGroups(result, input, { unique }),
  json: ({ result, input, unique }) => formatGroups(result, input, { format: 'json', unique }),
  xlsx: ({ result, input, unique }) => formatGroupsWorkbook(result, input, { unique }),
};

const SURE = 0.9;

const EXAMPLES = `
Examples:
  cks group members.csv -o groups.xlsx
  cks group shop.csv newsletter.xlsx fair.csv --unique -o merged.csv
  cks group photos/ --min-confidence 0.9`;

export function groupCommand(): Command {
  const command = new Command('group')
    .summary('find the duplicates in a list, or merge several lists')
    .description('Prints every row as CSV, after its group, its confidence and the number of copies in its group.')
    .argument('<FILE...>', 'tables, documents, pictures, folders or .zip archives, all read as one set');
  return addReadingFlags(command)
    .optionsGroup('Grouping:')
    .addOption(confidenceOption('leave less certain items alone; default 0.5'))
    .addOption(seedOption())
    .addOption(threadsOption())
    .optionsGroup('Output:')
    .addOption(outputOption(FORMATS))
    .option('--json', 'print JSON')
    .option('--unique', 'keep only the fullest row of each group')
    .addHelpText('after', EXAMPLES)
    .action(run);
}

async function run(paths: string[], flags: Flags): Promise<void> {
  const { readings, rest } = takeReadings(flags);
  const { unique, output, json, ...solver } = rest;
  const destination = await chooseDestination({ output, json }, FORMATS, [...paths, ...withinFolders(output, paths)]);
  // Of several files, the library's messages name the one that they concern.
  const path = paths.length === 1 ? paths[0] : 'the input';
  const input = await readInput(path, readings[0], (_, options) => readList(paths, options));
  const { set, names } = input;
  if (names.length === 1 && 'documents' in set && !input.tables && !readings[0].options.split) {
    tell('warning: The set is a single document. To group its parts, add --split line or --split paragraph.');
  }

  const result = await group(set, { ...solver, onProgress: showProgress }).catch(
    reword({ sets: { set: { path, names } } }),
  );

  await destination.write({ result, input: asShown(input, destination), unique });
  summarise(result, names.length);
  const isCsvFile = destination.format === 'csv' && output !== undefined && output !== '-';
  if (isCsvFile) warnOfFragileColumns(input.columns?.map(({ cells }) => cells) ?? []);
}

/** A file that is already in one of the folders is an input too. */
const withinFolders = (file: string | undefined, folders: string[]): string[] =>
  file && folders.some((folder) => resolve(file).startsWith(resolve(folder) + sep)) ? [file] : [];

function asShown(input: ReadResult, { shown }: Destination<Grouped>): ReadResult {
  const { set, names, columns, files } = input;
  return {
    ...input,
    set: 'documents' in set ? { documents: shown(set.documents) } : set,
    names: shown(names),
    columns: columns?.map(({ heading, cells }) => ({ heading: shown([heading])[0], cells: shown(cells) })),
    files: files?.map((file) => ({ ...file, name: shown([file.name])[0] })),
  };
}

function summarise({ groups, report }: GroupResult, count: number): void {
  const grouped = groups.reduce((sum, { items }) => sum + items.length, 0);
  const unsure = groups.filter(({ confidence }) => confidence < SURE).length;
  const found = `${counted(groups.length, 'group')} of ${counted(grouped, 'item')}, ${unsure} with confidence below ${SURE}`;
  const left = `${counted(count - grouped + groups.length, 'item')} without the duplicates`;
  tell(groups.length > 0 ? `${found}; ${left}` : 'no duplicates');
  const evidence = report.evidence.map(({ name, weight }) => `${name} (${weight.toPrecision(2)})`);
  if (groups.length > 0 && evidence.length > 0) tell(`evidence: ${evidence.join(', ')}`);
  for (const { message } of report.warnings) tell(`warning: ${message}`);
}
