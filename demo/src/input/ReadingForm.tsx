import { Select } from '../Select.tsx';
import type { Reading, Slot } from '../workspace/project.ts';
import { TableForm } from './TableForm.tsx';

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

const ENCODINGS = [
  { value: undefined, label: 'Unicode, or as stated' },
  { value: 'windows-1252', label: 'Western (Windows)' },
  { value: 'macintosh', label: 'Western (Mac)' },
  { value: 'windows-1250', label: 'Central European' },
  { value: 'iso-8859-2', label: 'Central European (ISO)' },
  { value: 'windows-1257', label: 'Baltic' },
  { value: 'windows-1251', label: 'Cyrillic (Windows)' },
  { value: 'koi8-r', label: 'Cyrillic (KOI8-R)' },
  { value: 'windows-1253', label: 'Greek' },
  { value: 'windows-1254', label: 'Turkish' },
  { value: 'windows-1255', label: 'Hebrew' },
  { value: 'windows-1256', label: 'Arabic' },
  { value: 'windows-874', label: 'Thai' },
  { value: 'windows-1258', label: 'Vietnamese' },
  { value: 'gb18030', label: 'Chinese, simplified' },
  { value: 'big5', label: 'Chinese, traditional' },
  { value: 'shift_jis', label: 'Japanese (Shift JIS)' },
  { value: 'euc-jp', label: 'Japanese (EUC)' },
  { value: 'euc-kr', label: 'Korean' },
  { value: 'utf-16le', label: 'UTF-16' },
];

const STATES_ITS_ENCODING = /\.(xlsx|docx|pdf|npy)$/i;
const ARCHIVE = /\.zip$/i;

interface Props {
  slot: Slot;
  /** The one in force, or the one that is being tried. */
  reading: Reading;
  onChange: (reading: Reading) => void;
}

export function ReadingForm({ slot: { read, files }, reading, onChange }: Props) {
  const { as, split, directed, sheet, encoding, nameEncoding } = reading;
  const graph = read && 'graph' in read.set ? read.set.graph : undefined;
  const way = WAYS.find(({ value }) => value.as === as && value.split === split)?.value ?? {};
  const sheets = [...new Set(read?.tables?.flatMap((table) => table.sheets ?? []))];
  return (
    <>
      <div class="bar small">
        {/* The columns that suit one kind of set, or one sheet, do not suit another. */}
        <Select
          label="Read as"
          choices={WAYS}
          value={way}
          onChange={(next) => onChange({ ...next, sheet, encoding, nameEncoding })}
        />
        {sheets.length > 1 && (
          <Select
            label="Sheet"
            choices={sheets.map((name) => ({ value: name, label: name }))}
            value={sheet ?? read?.tables?.find((table) => table.sheet)?.sheet}
            onChange={(next) => onChange({ ...way, encoding, nameEncoding, sheet: next })}
          />
        )}
        {files.some(({ name }) => !STATES_ITS_ENCODING.test(name)) && !(read && 'images' in read.set) && (
          <Select
            label="Encoding"
            choices={ENCODINGS}
            value={encoding}
            onChange={(next) => onChange({ ...way, directed, sheet, nameEncoding, encoding: next })}
          />
        )}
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
      {read?.tables?.[0] && (
        <TableForm table={read.tables[0]} isGraph={Boolean(graph)} reading={reading} onChange={onChange} />
      )}
    </>
  );
}
