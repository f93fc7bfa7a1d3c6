// The flags that become options of `readSet`. In `cks match`, `--sheet` is for both sets and `--sheet-a` for one.
import { type Command, Option } from 'commander';
import type { ReadOptions } from '../files/index.js';
import { flagOf } from './wording.js';

type Choices = Omit<ReadOptions, 'signal' | 'onProgress' | 'forFile' | 'keepEmpty'>;
type Name = keyof Choices;
type Flags = Record<string, unknown>;

/** What `readSet` gets for one set, and the flag that gave each option. */
export interface SideReading {
  options: Choices;
  flags: Record<string, string>;
}

interface Flag {
  value?: string;
  about: string;
  choices?: string[];
  parse?: (text: string, earlier?: string[]) => string[];
  /** What `--no-…` means, if there is such a flag. */
  negated?: string;
  /** The only kind of set that takes it. */
  kind?: ReadOptions['as'];
}

/** As in CSV, a heading that holds a comma is put in quotation marks. */
function parseHeadings(text: string, earlier: string[] = []): string[] {
  const cells = Array.from(text.matchAll(/\s*"((?:[^"]|"")*)"\s*(?=,|$)|[^,]+/g));
  return [...earlier, ...cells.map(([cell, quoted]) => quoted?.replaceAll('""', '"') ?? cell.trim())];
}

const FLAGS: Record<Name, Flag> = {
  as: {
    value: '<kind>',
    about: 'what the files hold, if not what they seem to',
    choices: ['documents', 'images', 'vectors', 'kernel', 'distances', 'records', 'graph'],
  },
  split: { value: '<unit>', about: 'make a document of each', choices: ['line', 'paragraph'], kind: 'documents' },
  column: { value: '<name>', about: 'the column or field that holds the text', kind: 'documents' },
  columns: { value: '<names>', about: 'the columns to match on, separated by commas', parse: parseHeadings },
  idColumn: { value: '<name>', about: 'the column that names the rows', negated: 'no column does: number the rows' },
  sheet: { value: '<name>', about: 'the sheet of a workbook' },
  encoding: { value: '<name>', about: 'of text that is not UTF-8, such as windows-1252' },
  nameEncoding: { value: '<name>', about: 'of the names in a .zip, such as shift_jis' },
  directed: {
    about: "a graph's edges run from source to target",
    negated: 'they have no direction, even if many are listed both ways',
    kind: 'graph',
  },
};

const NAMES = Object.keys(FLAGS) as Name[];

const SIDES_HELP = `
End any reading flag with -a or -b to set it for one side, as in --encoding-a or --id-column-b.`;

function optionsFor(name: Name, side: string): Option[] {
  const { value, about, choices, parse, negated } = FLAGS[name];
  const flag = flagOf(name + side);
  const option = new Option(value ? `${flag} ${value}` : flag, about);
  if (choices) option.choices(choices);
  if (parse) option.argParser(parse);
  const options = negated ? [option, new Option(`--no-${flag.slice(2)}`, negated)] : [option];
  return options.map((each) => each.hideHelp(side !== ''));
}

export function addReadingFlags(command: Command, sides: string[] = [], names = NAMES): Command {
  command.optionsGroup('Reading:');
  for (const option of names.flatMap((name) => ['', ...sides].flatMap((side) => optionsFor(name, side)))) {
    command.addOption(option);
  }
  return sides.length > 0 ? command.addHelpText('after', SIDES_HELP) : command;
}

/** Parts the reading flags, as a reading for each side, from the other flags. */
export function takeReadings<Rest extends object>(given: Rest, sides = ['']): { readings: SideReading[]; rest: Rest } {
  const flags = given as Flags;
  const kinds = sides.map((side) => flags[`as${side}`] ?? flags.as);
  const readings = sides.map((side, index) => {
    const reading: SideReading = { options: {}, flags: {} };
    for (const name of NAMES) {
      const key = flags[name + side] === undefined ? name : name + side;
      if (flags[key] === undefined || (key === name && !isMeantFor(index, kinds, FLAGS[name].kind))) continue;
      Object.assign(reading.options, { [name]: flags[key] });
      reading.flags[`options.${name}`] = flagOf(key);
    }
    return reading;
  });
  const taken = NAMES.flatMap((name) => [name, ...sides.map((side) => name + side)]);
  return { readings, rest: Object.fromEntries(Object.entries(flags).filter(([key]) => !taken.includes(key))) as Rest };
}

/** A shared flag for one kind goes to the sides that may hold it. If none may, all get it, and `readSet` refuses. */
function isMeantFor(index: number, kinds: unknown[], kind: Flag['kind']): boolean {
  const mayHold = (as: unknown) => (as ?? kind) === kind;
  return mayHold(kinds[index]) || !kinds.some(mayHold) || kind === undefined;
}
