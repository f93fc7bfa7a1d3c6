import { useState } from 'preact/hooks';
import { SIDES } from '../problem.ts';
import { wordRefusal } from '../refusals.ts';
import type { Review } from '../workspace/views.ts';
import { download } from './download.ts';
import { areDocuments, type ExportFile, FILES, type Languages } from './files.ts';

export function ExportButtons({ review, onProblems }: { review: Review; onProblems: (problems: string[]) => void }) {
  const [writing, setWriting] = useState<string[]>([]);
  const [languages, setLanguages] = useState<Languages>({ a: '', b: '' });

  async function save({ name, write }: ExportFile) {
    if (writing.includes(name)) return;
    setWriting((names) => [...names, name]);
    try {
      download(name, await write(review, languages));
      onProblems([]);
    } catch (error) {
      onProblems([`${name} could not be written. ${wordRefusal(error)}`]);
    }
    setWriting((names) => names.filter((other) => other !== name));
  }

  const buttonFor = (file: ExportFile) =>
    (file.suits?.(review.outcome) ?? true) && (
      <button
        key={file.name}
        type="button"
        class={file === FILES[0] ? 'button primary' : 'button'}
        aria-busy={writing.includes(file.name)}
        onClick={() => save(file)}
      >
        {file.label}
      </button>
    );

  return (
    <fieldset class="bar exports" aria-label="Export">
      <span class="muted small">{writing.length > 0 ? 'Writing…' : 'Export'}</span>
      {FILES.map(buttonFor)}
      {areDocuments(review.outcome) &&
        SIDES.map((side) => (
          <input
            key={side}
            type="text"
            size={9}
            aria-label={`Language of ${side.toUpperCase()}`}
            title="For the translation memory: a code such as en or pt-BR"
            placeholder={`Language ${side.toUpperCase()}`}
            value={languages[side]}
            onInput={({ currentTarget }) => setLanguages({ ...languages, [side]: currentTarget.value })}
          />
        ))}
    </fieldset>
  );
}
