// The package words each refusal. The page puts its own names in place of the package's, going by the error's fields.
import type { CksError, Mention, Warning } from 'convex-kernelized-sorting';
import { errorMessage } from './format.ts';
import { ENCODINGS } from './input/encodings.ts';
import type { Collection } from './problem.ts';
import { type Inputs, labelOf } from './workspace/project.ts';
import { collectionOf, problemOf } from './workspace/views.ts';

/** The control that stands for each argument or option. */
const CONTROLS: Record<string, string> = {
  'options.as': '“Read as”',
  'options.split': '“Read as”',
  'options.column': 'the ticked columns',
  'options.columns': 'the ticked columns',
  'options.idColumn': '“Id column”',
  'options.sheet': '“Sheet”',
  'options.encoding': '“Encoding”',
  'options.nameEncoding': '“Names in archives”',
  'options.directed': '“Directed”',
  'options.method': '“Method”',
  'options.pairing': '“Pairing”',
  'options.known': 'your decisions',
  'options.forbidden': 'your rejections',
  'options.languageA': '“Language of A”',
  'options.languageB': '“Language of B”',
  target: 'the shape',
  source: 'the files',
  file: 'the file',
};

/** Where the package's remedy is one that only a program can follow. */
const REWORDED: Record<string, string> = {
  infeasible:
    'Your rejections leave an item with no possible partner. Mark it as having “No partner”, or reopen a rejected pair.',
  'not-converged': 'The solver stopped before it had converged, so the result may not be its best.',
  'centred-kernel': 'A kernel’s rows sum to zero, which leaves this method nothing to go by. Use the default method.',
  symmetric:
    'Several quite different pairings fit equally well, because the sets have a symmetry. Confirm or correct a few ' +
    'pairs, and solve again, to choose among them.',
};

/** What is said of a skipped file has no fields, but always names an option in this one way. */
export const wordNote = (message: string) =>
  message
    // The menus have their own names for encodings.
    .replace(/(encoding"?), (such as|as to) [^.]*?(?=, or save|\.( |$))/g, '$1')
    .replace(/It is not (\S+) text/, (phrase, name) => {
      const label = ENCODINGS.find(({ value }) => value === name.toLowerCase())?.label;
      return label ? `It is not “${label}” text` : phrase;
    })
    .replace('as `types` says', 'as the type chosen for its column says')
    .replace('the name encoding', CONTROLS['options.nameEncoding'] as string)
    .replace(/the option "(\w+)"/g, (phrase, option) => CONTROLS[`options.${option}`] ?? phrase);

export const wordWarning = ({ code, message }: Warning) => REWORDED[code] ?? wordNote(message);

/** `inputs` are the sets that the failed call was given, if any. */
export function wordRefusal(error: unknown, inputs?: Inputs): string {
  const { code = '', parts } = (error ?? {}) as Partial<CksError>;
  if (!parts) return errorMessage(error);
  const text = parts.map((part) => (typeof part === 'string' ? wordNote(part) : nameOf(part, inputs))).join('');
  return REWORDED[code] ?? (typeof parts[0] === 'string' ? text : text.charAt(0).toUpperCase() + text.slice(1));
}

function nameOf({ text, argument, item, column }: Mention, inputs?: Inputs): string {
  const set = inputs && setNamed(argument, inputs);
  if (!set) return CONTROLS[argument] ?? text;
  const { names } = set.collection;
  if (item === undefined) return set.title;
  const heading = headingIn(text, set.collection, item);
  const part = heading !== undefined ? `“${heading}” of ` : column !== undefined ? `number ${column + 1} of ` : '';
  return `${part}“${names[item]}” in ${set.title}`;
}

/** A mention of a record's cell has the heading only in its text. */
function headingIn(text: string, { set }: Collection, item: number): string | undefined {
  const headings = 'records' in set ? Object.keys(set.records[item] ?? {}) : [];
  return headings.find((heading) => text.endsWith(`].${heading}`) || text.endsWith(`][${JSON.stringify(heading)}]`));
}

function setNamed(argument: string, inputs: Inputs): { title: string; collection: Collection } | undefined {
  if (argument !== 'a' && argument !== 'b' && argument !== 'set') return undefined;
  const place = argument === 'b' ? inputs.slots.length - 1 : 0;
  const slot = inputs.slots[place];
  const collection = argument === 'set' ? collectionOf(slot) : problemOf(inputs)?.[argument];
  const file = slot?.files.length === 1 ? ` (${slot.files[0]?.name})` : '';
  return collection && { title: labelOf(inputs, place) + file, collection };
}
