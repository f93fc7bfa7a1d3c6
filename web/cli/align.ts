import { Command } from 'commander';
import { formatLinks, formatLinksTmx, formatLinksWorkbook } from '../files/index.js';
import { isSure } from '../files/pairs/tmx.js';
import type { AlignResult } from '../index.js';
import { alignFolders, type Folder } from './align-folders.js';
import { readGlossaryFile } from './glossary.js';
import { readBoth, seedOption, threadsOption } from './inputs.js';
import { chooseDestination, type Formats, type OutputFlags, outputOption } from './output.js';
import type { Languages } from './pair-formats.js';
import { addReadingFlags, takeReadings } from './reading-flags.js';
import { counted, printable, showProgress, tell, warnOfEach } from './terminal.js';
import { reword } from './wording.js';

interface Flags extends OutputFlags, Languages {
  lines?: boolean;
  glossary?: string;
  seed?: number;
  threads?: number;
}

interface Aligned {
  result: AlignResult;
  names: { a: string; b: string }[];
  languages: Required<Languages>;
}

const SIDES = ['A', 'B'];

const FORMATS: Formats<Aligned> = {
  tmx: ({ result, names, languages }) => formatLinksTmx(result, { names, ...languages }),
  csv: ({ result, names }) => formatLinks(result, { names }),
  json: ({ result, names }) => formatLinks(result, { names, format: 'json' }),
  xlsx: ({ result, names }) => formatLinksWorkbook(result, { names }),
};

const EXAMPLES = `
Examples:
  cks align report.docx bericht.pdf -o sentences.xlsx
  cks align english/ german/ -o memory.tmx --language-a en --language-b de

Exit status: 0 for a reliable result, 2 for an unreliable one, 1 for a refusal or a failed write.`;

export function alignCommand(): Command {
  const command = new Command('align')
    .summary('link the sentences of texts and their translations')
    .description('Links the sentences of A with those of its translation B, and prints CSV. Folders are paired first.')
    .argument('<A>', 'a document, or a folder or .zip of documents in one language')
    .argument('<B>', 'the same, in the other language');
  return addReadingFlags(command, SIDES, ['column', 'idColumn', 'sheet', 'encoding', 'nameEncoding'])
    .optionsGroup('Aligning:')
    .option('--lines', 'take each line that is not blank as one sentence')
    .option('--glossary <file>', 'a table of terms that correspond, those of A first')
    .addOption(seedOption())
    .addOption(threadsOption())
    .optionsGroup('Output:')
    .addOption(outputOption(FORMATS))
    .option('--json', 'print JSON')
    .option('--language-a <code>', 'needed for .tmx: the language of A, such as en')
    .option('--language-b <code>', 'needed for .tmx: the language of B')
    .addHelpText('after', EXAMPLES)
    .action(run);
}

async function run(pathA: string, pathB: string, flags: Flags): Promise<void> {
  const { readings, rest } = takeReadings(flags, SIDES);
  const { output, json, lines, glossary, languageA, languageB, ...settings } = rest;
  const paths = [pathA, pathB];
  const destination = await chooseDestination({ output, json }, FORMATS, [...paths, glossary ?? []].flat());
  const languages = { languageA, languageB } as Required<Languages>;
  if (destination.format === 'tmx') await formatLinksTmx({ documents: [] }, languages).catch(reword({}));
  const terms = glossary === undefined ? undefined : await readGlossaryFile(glossary);
  for (const { options } of readings) options.as = 'documents';
  const [a, b] = (await readBoth(paths, readings)).map(({ set, names }, side): Folder => {
    const { documents } = set as { documents: string[] };
    return { path: paths[side], names, documents, texts: lines ? documents.map(linesOf) : documents };
  });

  const options = { ...settings, glossary: terms, onProgress: showProgress };
  const sets = { a, b };
  const { pairs, result } = await alignFolders(a, b, options).catch(reword({ sets, flags: { texts: 'The input' } }));
  const reliable = result.documents.some((document) => document.reliable);
  const names = pairs.map((pair) => ({ a: a.names[pair.a], b: b.names[pair.b] }));
  const isShown = process.stdout.isTTY && (output ?? '-') === '-';
  const aligned = { result, names, languages };
  // A table of guesses can still be looked through, but a translation memory would be taken on trust.
  const isWritten = reliable || destination.format !== 'tmx';
  if (isWritten) await destination.write(isShown ? madePrintable(aligned) : aligned);

  for (const side of ['a', 'b'] as const) {
    const paired = new Set(pairs.map((pair) => pair[side]));
    const left = sets[side].names.filter((_, index) => !paired.has(index));
    warnOfEach(
      sets[side].path,
      left.map((name) => `found no translation of ${name}`),
    );
  }
  summarise(result, destination.format === 'tmx' && isWritten);
  if (reliable) return;
  tell('warning: The texts do not seem to translate each other, or are too short to show it.');
  if (!isWritten) tell(`warning: ${output} was not written, because the result is not reliable.`);
  process.exitCode = 2;
}

const linesOf = (text: string) => text.split('\n').flatMap((line) => line.trim() || []);

function madePrintable({ result, names, languages }: Aligned): Aligned {
  const documents = result.documents.map((each) => ({ ...each, a: each.a.map(printable), b: each.b.map(printable) }));
  return { result: { documents }, names: names.map(({ a, b }) => ({ a: printable(a), b: printable(b) })), languages };
}

function summarise({ documents }: AlignResult, isMemory: boolean): void {
  const links = documents.flatMap((document) => document.links);
  const paired = links.filter(({ a, b }) => a.length > 0 && b.length > 0);
  const doubtful = paired.filter((link) => !isSure(link)).length;
  const found = `${counted(paired.length, 'link')} in ${counted(documents.length, 'document')}`;
  const doubts = `${doubtful} with confidence below 0.9${isMemory ? ', which the memory leaves out' : ''}`;
  tell(`${found}, ${doubts}; ${counted(links.length - paired.length, 'sentence')} untranslated`);
}
