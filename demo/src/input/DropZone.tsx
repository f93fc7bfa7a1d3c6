import { useState } from 'preact/hooks';
import { FileButton } from '../FileButton.tsx';
import { Contents, describeSet, SkippedFiles } from './Contents.tsx';
import { droppedFiles } from './dropped-files.ts';
import { PasteForm } from './PasteForm.tsx';
import { ReadingForm } from './ReadingForm.tsx';
import type { Slot, Source } from './use-slot.ts';

interface Props {
  label: string;
  slot: Slot;
  imagesOnly?: boolean;
  onSource: (source: Source | Promise<Source>) => void;
}

export function DropZone({ label, slot, imagesOnly, onSource }: Props) {
  const { source, collection, fraction, busy, error } = slot;
  const [draggedOver, setDraggedOver] = useState(false);
  const [pasting, setPasting] = useState(false);
  const sourceOf = (files: File[]): Source => ({ files, reading: imagesOnly ? { as: 'images' } : {} });
  const choose = (files: File[]) => onSource(sourceOf(files));
  const forThisSet = <span class="visually-hidden"> for {label}</span>;

  return (
    <section
      class="drop-zone"
      aria-label={label}
      aria-busy={busy}
      data-dragged-over={draggedOver}
      onDragOver={() => setDraggedOver(true)}
      onDragLeave={() => setDraggedOver(false)}
      onDrop={({ dataTransfer }) => {
        setDraggedOver(false);
        if (dataTransfer?.types.includes('Files')) onSource(droppedFiles(dataTransfer).then(sourceOf));
      }}
    >
      <div class="bar">
        <h2>{label}</h2>
        <p class="muted fill">{busy ? 'Reading…' : collection && describeSet(collection)}</p>
        <div class="segments">
          <FileButton takes="files" onFiles={choose}>
            Choose files{forThisSet}
          </FileButton>
          <FileButton takes="folder" onFiles={choose}>
            Folder{forThisSet}
          </FileButton>
          {!imagesOnly && (
            <button type="button" class="button" aria-expanded={pasting} onClick={() => setPasting(!pasting)}>
              Paste{forThisSet}
            </button>
          )}
        </div>
      </div>
      {busy ? (
        <div class="contents-row">
          <progress class="fill" aria-label={`Reading ${label}`} value={fraction} />
          <button type="button" class="button" onClick={slot.stop}>
            Stop
          </button>
        </div>
      ) : (
        <Contents collection={collection} />
      )}
      {pasting && (
        <PasteForm
          onSource={(pasted) => {
            setPasting(false);
            onSource(pasted);
          }}
        />
      )}
      {source && !source.sample && !imagesOnly ? (
        <ReadingForm
          source={source}
          set={error ? undefined : collection?.set}
          onChange={(reading) => onSource({ ...source, reading })}
        />
      ) : (
        <p class="muted small">
          {imagesOnly ? 'Drop your own pictures' : 'Drop your own documents, images, tables or edge lists'}: files, a
          folder or a .zip.
        </p>
      )}
      {error && (
        <p class="notice error small" role="alert">
          {error} {collection && 'The earlier set is kept.'}
        </p>
      )}
      {collection && !busy && <SkippedFiles skipped={collection.skipped} />}
    </section>
  );
}
