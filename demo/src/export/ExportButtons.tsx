import { useState } from 'preact/hooks';
import { errorMessage } from '../format.ts';
import type { Outcome } from '../problem.ts';
import type { Entry } from '../results/entries.ts';
import type { Review } from '../review/use-review.ts';
import { download } from './download.ts';
import { pairsCsv, pairsJson } from './pairs-file.ts';
import { candidatesCsv, softCsv } from './soft-file.ts';

interface Props {
  outcome: Outcome;
  entries: Entry[];
  review: Review;
  onProblems: (problems: string[]) => void;
}

export function ExportButtons({ outcome, entries, review: { decisions, markSaved }, onProblems }: Props) {
  const [writing, setWriting] = useState<string[]>([]);
  const files = [
    { label: 'Pairs as CSV', name: 'pairs.csv', saves: true, write: () => pairsCsv(outcome, entries) },
    { label: 'Pairs as JSON', name: 'pairs.json', saves: true, write: () => pairsJson(outcome, entries, decisions) },
    { label: 'Candidates as CSV', name: 'candidates.csv', saves: false, write: () => candidatesCsv(outcome) },
  ];
  if (outcome.result.soft.rows > 0) {
    files.push({ label: 'Soft matrix as CSV', name: 'soft-matrix.csv', saves: false, write: () => softCsv(outcome) });
  }

  async function save({ name, saves, write }: (typeof files)[number]) {
    if (writing.includes(name)) return;
    setWriting((names) => [...names, name]);
    try {
      download(name, await write());
      if (saves) markSaved(decisions);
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
