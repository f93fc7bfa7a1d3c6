import { useState } from 'preact/hooks';
import { errorMessage } from '../format.ts';
import type { Review } from '../workspace/views.ts';
import { download } from './download.ts';
import { pairsCsv, pairsJson } from './pairs-file.ts';
import { candidatesCsv, softCsv } from './soft-file.ts';

interface Props {
  review: Review;
  onProblems: (problems: string[]) => void;
}

export function ExportButtons({ review: { outcome, entries, decisions }, onProblems }: Props) {
  const [writing, setWriting] = useState<string[]>([]);
  const files = [
    { label: 'Pairs as CSV', name: 'pairs.csv', write: () => pairsCsv(outcome, entries) },
    { label: 'Pairs as JSON', name: 'pairs.json', write: () => pairsJson(outcome, entries, decisions) },
    { label: 'Candidates as CSV', name: 'candidates.csv', write: () => candidatesCsv(outcome) },
  ];
  if (outcome.result.soft.rows > 0) {
    files.push({ label: 'Soft matrix as CSV', name: 'soft-matrix.csv', write: () => softCsv(outcome) });
  }

  async function save({ name, write }: (typeof files)[number]) {
    if (writing.includes(name)) return;
    setWriting((names) => [...names, name]);
    try {
      download(name, await write());
      onProblems([]);
    } catch (error) {
      onProblems([`${name} could not be written. ${errorMessage(error)}`]);
    }
    setWriting((names) => names.filter((other) => other !== name));
  }

  return (
    <fieldset class="bar" aria-label="Export">
      <span class="muted small">{writing.length > 0 ? 'Writing…' : 'Export'}</span>
      {files.map((file, position) => (
        <button
          key={file.name}
          type="button"
          class={position === 0 ? 'button primary' : 'button'}
          onClick={() => save(file)}
        >
          {file.label}
        </button>
      ))}
    </fieldset>
  );
}
