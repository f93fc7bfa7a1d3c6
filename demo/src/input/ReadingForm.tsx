import { group } from 'd3-array';
import { counted } from '../format.ts';
import { Select } from '../Select.tsx';
import type { Slot } from '../workspace/project.ts';
import { ENCODINGS } from './encodings.ts';
import { choicesFor, chooseFor, type Reading } from './reading.ts';

const WAYS: { label: string; value: Pick<Reading, 'as' | 'split'> }[] = [
  { label: 'Automatic', value: {} },
  { label: 'Documents', value: { as: 'documents' } },
  { label: 'A document a line', value: { split: 'line' } },
  { label: 'A document a paragraph', value: { split: 'paragraph' } },
  { label: 'Images', value: { as: 'images' } },
  { label: 'Records, one a row', value: { as: 'records' } },
  { label: 'A graph, an edge a row', value: { as: 'graph' } },
  { label: 'Vectors, one a row', value: { as: 'vectors' } },
  { label: 'A kernel matrix', value: { as: 'kernel' } },
  { label: 'A distance matrix', value: { as: 'distances' } },
];

const STATES_ITS_ENCODING = /\.(xlsx|docx|pdf|npy)$/i;
const ARCHIVE = /\.zip$/i;

interface Props {
  slot: Slot;
  /** The one in force, or the one that is being tried. */
  reading: Reading;
  onChange: (reading: Reading) => void;
}

export function ReadingForm({ slot, reading, onChange }: Props) {
  const { read, files } = slot;
  const { as, split, directed, byFile, nameEncoding } = reading;
  const graph = read && 'graph' in read.set ? read.set.graph : undefined;
  const way = WAYS.find(({ value }) => value.as === as && value.split === split)?.value ?? {};
  const tables = read?.tables ?? [];
  // The columns that suit one kind of set, or one sheet, do not suit another.
  const withoutColumns = { ...way, byFile, nameEncoding };
  return (
    <div class="bar small reading">
      <Select
        label="Read as"
        choices={WAYS}
        value={way}
        onChange={(next) => onChange({ ...next, byFile, nameEncoding })}
      />
      {tables.map(
        ({ name, sheet, sheets = [] }) =>
          sheets.length > 1 && (
            <Select
              key={name}
              label={tables.length > 1 ? `Sheet of ${name}` : 'Sheet'}
              choices={sheets.map((each) => ({ value: each, label: each }))}
              value={choicesFor(reading, name).sheet ?? sheet}
              onChange={(next) =>
                onChange(chooseFor(tables.length > 1 ? reading : withoutColumns, [name], { sheet: next }))
              }
            />
          ),
      )}
      {encodingGroups(slot).map((names, place) => (
        <Select
          key={place}
          label={files.length === 1 && names[0] === files[0]?.name ? 'Encoding' : `Encoding of ${describeFiles(names)}`}
          choices={ENCODINGS}
          value={choicesFor(reading, names[0] ?? '').encoding}
          onChange={(encoding) => onChange(chooseFor(reading, names, { encoding }))}
        />
      ))}
      {files.some(({ name }) => ARCHIVE.test(name)) && (
        <Select
          label="Names in archives"
          choices={ENCODINGS}
          value={nameEncoding}
          onChange={(next) => onChange({ ...reading, nameEncoding: next })}
        />
      )}
      {graph && (
        <label class="field">
          <input
            type="checkbox"
            checked={directed ?? graph.directed}
            onChange={({ currentTarget }) => onChange({ ...reading, directed: currentTarget.checked })}
          />
          Directed
        </label>
      )}
    </div>
  );
}

const describeFiles = (names: string[]) => (names.length === 1 ? names[0] : counted(names.length, 'file'));

/** The files that get an encoding together: those that were given the same one, and those that need one. */
function encodingGroups({ read, files, reading }: Slot): string[][] {
  const texts = files.map(({ name }) => name).filter((name) => !STATES_ITS_ENCODING.test(name));
  if (!read) return texts.length > 0 ? [texts] : [];
  const undecoded = new Set(read.skipped.filter(({ code }) => code === 'not-utf8').map(({ name }) => name));
  const chosen = Object.keys(reading.byFile ?? {}).filter(
    (name) => reading.byFile?.[name]?.encoding && !undecoded.has(name),
  );
  const groups = [...group(chosen, (name) => reading.byFile?.[name]?.encoding).values(), [...undecoded]];
  if (groups.flat().length > 0) return groups.filter((names) => names.length > 0);
  // Among many files that all read well, one encoding would spoil more than it mends.
  return files.length === 1 && texts.length === 1 && !ARCHIVE.test(texts[0] ?? '') && !('images' in read.set)
    ? [texts]
    : [];
}
