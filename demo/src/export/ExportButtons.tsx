import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { wordRefusal } from '../refusals.ts';
import { download } from './download.ts';

export interface ExportFile {
  label: string;
  name: string;
  write: () => Promise<Blob>;
  /** What the user should know once it is written. */
  note?: () => string | undefined;
}

interface Props {
  files: ExportFile[];
  onProblems: (problems: string[]) => void;
  children?: ComponentChildren;
}

export function ExportButtons({ files, onProblems, children }: Props) {
  const [writing, setWriting] = useState<string[]>([]);

  async function save({ name, write, note }: ExportFile) {
    if (writing.includes(name)) return;
    setWriting((names) => [...names, name]);
    try {
      download(name, await write());
      onProblems([note?.() ?? []].flat());
    } catch (error) {
      onProblems([`${name} could not be written. ${wordRefusal(error)}`]);
    }
    setWriting((names) => names.filter((other) => other !== name));
  }

  return (
    <fieldset class="bar exports" aria-label="Export">
      <span class="muted small">{writing.length > 0 ? 'Writing…' : 'Export'}</span>
      {files.map((file, place) => (
        <button
          key={file.name}
          type="button"
          class={place === 0 ? 'button primary' : 'button'}
          aria-busy={writing.includes(file.name)}
          onClick={() => save(file)}
        >
          {file.label}
        </button>
      ))}
      {children}
    </fieldset>
  );
}
