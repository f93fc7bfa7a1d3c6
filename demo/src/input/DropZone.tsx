import { useState } from 'preact/hooks';
import { counted } from '../format.ts';
import { ItemPreview } from '../items/ItemPreview.tsx';
import { droppedFiles } from './dropped-files.ts';
import type { Collection } from './read-collection.ts';
import type { Slot } from './use-inputs.ts';

interface Props {
  label: string;
  slot: Slot;
  onFiles: (files: File[] | Promise<File[]>) => void;
}

const PREVIEW_COUNT = 20;

export function DropZone({ label, slot: { collection, reading, error }, onFiles }: Props) {
  const [draggedOver, setDraggedOver] = useState(false);
  return (
    <section
      class="drop-zone"
      aria-label={label}
      aria-busy={reading}
      data-dragged-over={draggedOver}
      onDragOver={() => setDraggedOver(true)}
      onDragLeave={() => setDraggedOver(false)}
      onDrop={({ dataTransfer }) => {
        setDraggedOver(false);
        if (dataTransfer?.types.includes('Files')) onFiles(droppedFiles(dataTransfer));
      }}
    >
      <div class="bar">
        <h2>{label}</h2>
        <p class="muted fill">{reading ? 'Reading…' : collection && describe(collection)}</p>
        <label class="button">
          Choose files<span class="visually-hidden"> for {label}</span>
          <input
            class="visually-hidden"
            type="file"
            multiple
            onChange={({ currentTarget: input }) => {
              if (input.files?.length) onFiles([...input.files]);
              // Otherwise choosing the same files again fires no event.
              input.value = '';
            }}
          />
        </label>
      </div>
      <div class="contents">{collection && <Contents collection={collection} />}</div>
      <p class="muted small">Drop text files, images or a folder here, one item a file.</p>
      {error && (
        <p class="notice error" role="alert">
          {error}
        </p>
      )}
      {collection && <SkippedFiles skipped={collection.skipped} />}
    </section>
  );
}

function describe({ set, names }: Collection): string {
  return counted(names.length, 'images' in set ? 'image' : 'document');
}

function Contents({ collection }: { collection: Collection }) {
  const names = collection.names.slice(0, PREVIEW_COUNT);
  return (
    <>
      {names.map((name, index) =>
        'images' in collection.set ? (
          <ItemPreview key={index} collection={collection} index={index} />
        ) : (
          <span key={index} class="chip">
            {name}
          </span>
        ),
      )}
    </>
  );
}

function SkippedFiles({ skipped }: Pick<Collection, 'skipped'>) {
  if (skipped.length === 0) return null;
  return (
    <details class="notice warning" open={skipped.length <= 3}>
      <summary>{counted(skipped.length, 'file')} left out</summary>
      <ul>
        {skipped.map(({ name, message }, index) => (
          <li key={index}>
            <b>{name}</b>: {message}
          </li>
        ))}
      </ul>
    </details>
  );
}
