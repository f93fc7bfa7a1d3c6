import { useState } from 'preact/hooks';
import type { ProjectProps } from '../engine/engine.ts';
import type { Reader } from '../engine/reader.ts';
import { useStore } from '../engine/store.ts';
import { FileButton } from '../FileButton.tsx';
import { wordWarning } from '../refusals.ts';
import { clear, draft } from '../workspace/editing.ts';
import { labelOf, type Mode } from '../workspace/project.ts';
import { collectionOf } from '../workspace/views.ts';
import { ColumnUse } from './ColumnUse.tsx';
import { describeSet, Glimpse, SkippedFiles } from './Contents.tsx';
import { ContentsList } from './ContentsList.tsx';
import { droppedFiles } from './dropped-files.ts';
import { PasteForm } from './PasteForm.tsx';
import { ReadingForm } from './ReadingForm.tsx';
import { TableForm } from './TableForm.tsx';

const ANY_KIND = 'documents, images, tables or edge lists';

const TAKES: Record<Mode, string> = {
  pairs: ANY_KIND,
  duplicates: 'tables, documents or images',
  sentences: 'documents',
  halves: 'pictures',
  layout: ANY_KIND,
};

export function DropZone({ engine, project, place }: ProjectProps & { place: number }) {
  const { inputs, drafts } = project;
  const reader = engine.readers[place] as Reader;
  const { fraction, trying, offer, refusal } = useStore(reader.state);
  const [draggedOver, setDraggedOver] = useState(false);
  const [pasting, setPasting] = useState(Boolean(drafts[place]));
  const [listing, setListing] = useState(false);
  const slot = inputs.slots[place];
  const collection = collectionOf(slot);
  const label = labelOf(inputs, place);
  const busy = fraction !== undefined;
  const imagesOnly = inputs.mode === 'halves';
  const add = (files: File[] | Promise<File[]>) => engine.ownReader(place).addFiles(files);
  const forThisSet = <span class="visually-hidden"> for {label}</span>;

  function empty() {
    reader.stop();
    engine.project.update(clear(place));
  }

  return (
    <section
      class="drop-zone"
      aria-label={label}
      aria-busy={busy && !offer}
      data-dragged-over={draggedOver}
      onDragOver={() => setDraggedOver(true)}
      onDragLeave={() => setDraggedOver(false)}
      onDrop={({ dataTransfer }) => {
        setDraggedOver(false);
        if (dataTransfer?.types.includes('Files')) add(droppedFiles(dataTransfer));
      }}
    >
      <div class="bar">
        <h2>{label}</h2>
        <p class="muted fill">{busy && !offer ? 'Reading…' : collection && describeSet(collection)}</p>
        <div class="segments">
          <FileButton takes="files" onFiles={add}>
            Choose files{forThisSet}
          </FileButton>
          <FileButton takes="folder" onFiles={add}>
            Folder{forThisSet}
          </FileButton>
          {!imagesOnly && (
            <button type="button" class="button" aria-expanded={pasting} onClick={() => setPasting(!pasting)}>
              Paste{forThisSet}
            </button>
          )}
        </div>
      </div>
      {offer ? (
        <div class="notice warning bar small" role="alert">
          <p class="offer">{offer.question}</p>
          <button type="button" class="button primary" onClick={() => offer.answer(true)}>
            Replace
          </button>
          <button type="button" class="button" onClick={() => offer.answer(false)}>
            Keep both
          </button>
          <button type="button" class="button quiet" onClick={reader.stop}>
            Don’t add
          </button>
        </div>
      ) : busy ? (
        <div class="contents-row">
          <progress class="fill" aria-label={`Reading ${label}`} value={fraction} />
          <button type="button" class="button" onClick={reader.stop}>
            Stop
          </button>
        </div>
      ) : slot ? (
        <div class="contents-row">
          <Glimpse slot={slot} />
          <button type="button" class="button quiet" aria-expanded={listing} onClick={() => setListing(!listing)}>
            Contents<span class="visually-hidden"> of {label}</span>
          </button>
          <button type="button" class="button quiet" onClick={empty}>
            Clear<span class="visually-hidden"> {label}</span>
          </button>
        </div>
      ) : (
        <p class="contents-row vacant muted small">Drop files here</p>
      )}
      {listing && slot && <ContentsList engine={engine} project={project} place={place} slot={slot} />}
      {pasting && (
        <PasteForm
          text={drafts[place] ?? ''}
          onInput={(text) => engine.project.update(draft(place, text))}
          isWhole={inputs.mode === 'sentences'}
          onSubmit={async (text, shape) => {
            await engine.ownReader(place).addText(text, shape);
            if (!engine.project.get().drafts[place]) setPasting(false);
          }}
        />
      )}
      {slot && !inputs.sample && !imagesOnly ? (
        <ReadingForm slot={slot} reading={trying ?? slot.reading} onChange={reader.readAs} />
      ) : (
        <p class="muted small">Drop your own {TAKES[inputs.mode]}: files, a folder or a .zip.</p>
      )}
      {slot?.read?.tables?.[0] && (
        <TableForm
          table={slot.read.tables[0]}
          isGraph={'graph' in slot.read.set}
          reading={trying ?? slot.reading}
          onChange={reader.readAs}
        >
          {(heading) => <ColumnUse engine={engine} project={project} place={place} heading={heading} />}
        </TableForm>
      )}
      {(refusal || (slot && !slot.read && !busy)) && (
        <p class="notice error small" role="alert">
          {refusal ?? 'These files could not be read. Try another way of reading them.'}{' '}
          {collection && 'The set is as it was.'}
        </p>
      )}
      {slot?.read?.warnings?.map((warning) => (
        <p key={warning.message} class="notice warning small">
          {wordWarning(warning)}
        </p>
      ))}
      {slot?.read && !busy && <SkippedFiles skipped={slot.read.skipped} />}
    </section>
  );
}
