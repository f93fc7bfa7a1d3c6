import type { Skipped } from 'convex-kernelized-sorting/files';
import { counted } from '../format.ts';
import { Thumbnail } from '../items/Thumbnail.tsx';
import { type Collection, pictureOf } from '../problem.ts';
import { wordNote } from '../refusals.ts';
import type { Slot } from '../workspace/project.ts';
import { collectionOf } from '../workspace/views.ts';

const PREVIEW_COUNT = 32;
const MOST_SKIPPED_LISTED = 500;

export function describeSet({ set, names }: Collection): string {
  if ('images' in set) return counted(names.length, 'image');
  if ('documents' in set) return counted(names.length, 'document');
  if ('vectors' in set) return counted(names.length, 'vector');
  if ('records' in set) return counted(names.length, 'record');
  if ('graph' in set) {
    const { edges, directed } = set.graph;
    return `${counted(names.length, 'node')}, ${counted(edges.length, directed ? 'directed edge' : 'edge')}`;
  }
  return `${'kernel' in set ? 'Similarities' : 'Distances'} of ${counted(names.length, 'item')}`;
}

/** A set's first items, or its files if they could not be read. */
export function Glimpse({ slot }: { slot: Slot }) {
  const collection = collectionOf(slot);
  const names = collection?.names.slice(0, PREVIEW_COUNT) ?? slot.files.slice(0, PREVIEW_COUNT).map(({ name }) => name);
  return (
    <div class="glimpse">
      {names.map((name, index) => {
        const picture = collection && pictureOf(collection, index);
        if (picture) return <Thumbnail key={name} picture={picture} />;
        return (
          <span key={name} class="chip">
            {name}
          </span>
        );
      })}
    </div>
  );
}

export function SkippedFiles({ skipped }: { skipped: Skipped[] }) {
  if (skipped.length === 0) return null;
  const unlisted = skipped.length - MOST_SKIPPED_LISTED;
  return (
    <details class="notice warning small" open={skipped.length <= 3}>
      <summary>{counted(skipped.length, 'item')} left out</summary>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard scrolls only what it can focus */}
      <ul tabIndex={0}>
        {skipped.slice(0, MOST_SKIPPED_LISTED).map(({ name, message }, index) => (
          <li key={index}>
            <b>{name}</b>: {wordNote(message)}
          </li>
        ))}
        {unlisted > 0 && <li>And {unlisted.toLocaleString('en')} more.</li>}
      </ul>
    </details>
  );
}
