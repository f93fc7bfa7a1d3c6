import { Command, InvalidArgumentError, Option } from 'commander';
import { fields } from '../files/writing/columns.js';
import { writeCsv } from '../files/writing/csv.js';
import { type LayoutOptions, layout } from '../index.js';
import { readInput, seedOption, threadsOption } from './inputs.js';
import { chooseDestination, type Formats, type OutputFlags, outputOption } from './output.js';
import { addReadingFlags, takeReadings } from './reading-flags.js';
import { showProgress, tell } from './terminal.js';
import { reword } from './wording.js';

interface Flags extends OutputFlags, Pick<LayoutOptions, 'method' | 'seed' | 'threads'> {
  grid?: { rows: number; cols: number };
}

const METHODS: NonNullable<Flags['method']>[] = ['auto', 'cks', 'ks'];

const FORMATS: Formats<{ name: string; x: number; y: number }[]> = {
  csv: (places) => writeCsv(places, fields('name', 'x', 'y')),
  json: (positions) => `${JSON.stringify({ format: 'cks-layout', version: 1, positions }, null, 2)}\n`,
};

const EXAMPLES = `
Examples:
  cks layout photos/ -o layout.csv
  cks layout photos.zip --grid 16x20 --seed 1
  cks layout titles.txt --split line --json`;

export function layoutCommand(): Command {
  const command = new Command('layout')
    .summary('arrange one set on a grid, with similar items near each other')
    .description('Gives each item a cell of a grid, and prints CSV with the header name,x,y: column and row, from 0.')
    .argument('<SET>', 'a folder, a .zip, or a file that holds many items');
  return addReadingFlags(command)
    .optionsGroup('Arranging:')
    .option('--grid <ROWSxCOLS>', 'the size of the grid, such as 16x20; default near-square', parseGrid)
    .addOption(new Option('--method <name>', 'how to arrange; default auto').choices(METHODS))
    .addOption(seedOption())
    .addOption(threadsOption())
    .optionsGroup('Output:')
    .addOption(outputOption(FORMATS))
    .option('--json', 'print JSON')
    .addHelpText('after', EXAMPLES)
    .action(run);
}

function parseGrid(text: string): Flags['grid'] {
  const [, rows, cols] = /^([1-9]\d*) *[x×] *([1-9]\d*)$/i.exec(text) ?? [];
  if (!rows) throw new InvalidArgumentError('It must be the numbers of rows and columns, such as 16x20.');
  return { rows: Number(rows), cols: Number(cols) };
}

async function run(path: string, flags: Flags): Promise<void> {
  const { readings, rest } = takeReadings(flags);
  const { grid, output, json, ...solver } = rest;
  const destination = await chooseDestination({ output, json }, FORMATS, [path]);
  const { set, names } = await readInput(path, readings[0]);
  if (names.length === 1 && 'documents' in set && !readings[0].options.split) {
    tell('warning: The set is a single document. To lay out its parts, add --split line or --split paragraph.');
  }

  const { positions } = await layout(set, grid, { ...solver, onProgress: showProgress }).catch(
    reword({ sets: { set: { path, names } }, flags: { target: '--grid' } }),
  );

  const shown = destination.shown(names);
  await destination.write(positions.map(([x, y], item) => ({ name: shown[item], x, y })));
}
