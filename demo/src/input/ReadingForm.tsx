import type { ObjectSet } from 'convex-kernelized-sorting';
import { Select } from '../Select.tsx';
import type { Reading, Source } from './use-slot.ts';

const WAYS: { label: string; value: Reading }[] = [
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

const MAY_HAVE_COLUMNS = /\.(csv|tsv|jsonl|ndjson|zip)$/i;

interface Props {
  source: Source;
  /** What the source was read as, if it could be. */
  set?: ObjectSet;
  onChange: (reading: Reading) => void;
}

export function ReadingForm({ source, set, onChange }: Props) {
  const { as, split, column, directed } = source.reading;
  const graph = set && 'graph' in set ? set.graph : undefined;
  const way = WAYS.find(({ value }) => value.as === as && value.split === split)?.value ?? {};
  const mayBeText = !split && !graph && (!as || as === 'documents');
  return (
    <div class="bar small">
      <Select label="Read as" choices={WAYS} value={way} onChange={onChange} />
      {graph && (
        <label class="field">
          <input
            type="checkbox"
            checked={directed ?? graph.directed}
            onChange={({ currentTarget }) => onChange({ ...way, directed: currentTarget.checked })}
          />
          Directed
        </label>
      )}
      {mayBeText && source.files.some(({ name }) => MAY_HAVE_COLUMNS.test(name)) && (
        <label class="field">
          <span class="muted">Text column</span>
          <input
            type="text"
            size={10}
            placeholder="Automatic"
            key={column}
            defaultValue={column}
            onChange={({ currentTarget }) => onChange({ ...way, column: currentTarget.value.trim() || undefined })}
          />
        </label>
      )}
    </div>
  );
}
