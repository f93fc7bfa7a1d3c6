import type { ComponentChildren } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { ProjectProps } from '../engine/engine.ts';
import { counted } from '../format.ts';
import { Item } from '../items/Item.tsx';
import { Name } from '../items/Name.tsx';
import { searchIn } from '../results/listing.ts';
import { Segments } from '../Segments.tsx';
import { singlePress } from '../single-press.ts';
import { useRowsInView } from '../use-rows-in-view.ts';
import { removeItem, restoreItems } from '../workspace/editing.ts';
import { labelOf, type Slot } from '../workspace/project.ts';
import { collectionOf } from '../workspace/views.ts';

const ROW_HEIGHT = 44;

/** All of a set's items, or its files, each with a way to take it out. */
export function ContentsList({ engine, project, place, slot }: ProjectProps & { place: number; slot: Slot }) {
  const [wantsFiles, setWantsFiles] = useState(false);
  const [query, setQuery] = useState('');
  const collection = wantsFiles ? undefined : collectionOf(slot);
  const fileNames = useMemo(() => slot.files.map(({ name }) => name), [slot.files]);
  const names = collection?.names ?? fileNames;
  const found = useMemo(
    () => [...names.keys()].filter(searchIn(collection ?? { names, set: { documents: [] } }, query)),
    [names, query],
  );
  const views = [
    { value: false, label: counted(collectionOf(slot)?.names.length ?? 0, 'item') },
    { value: true, label: counted(fileNames.length, 'file') },
  ];
  const label = labelOf(project.inputs, place);
  const remove = (index: number) =>
    collection
      ? engine.project.update(removeItem(place, index))
      : engine.readers[place]?.removeFile(slot.files[index] as File);

  return (
    <div class="contents-list small">
      <div class="bar">
        {slot.read && <Segments label="List" choices={views} value={wantsFiles} onChange={setWantsFiles} />}
        <input
          class="fill"
          type="search"
          aria-label={`Search ${label}`}
          placeholder="Search"
          value={query}
          onInput={({ currentTarget }) => setQuery(currentTarget.value)}
        />
        {slot.removed.length > 0 && (
          <button type="button" class="button quiet" onClick={() => engine.project.update(restoreItems(place))}>
            Put back {counted(slot.removed.length, 'item')}
          </button>
        )}
      </div>
      <Rows label={`Contents of ${label}`} indices={found}>
        {(index) => (
          <>
            {collection ? <Item collection={collection} index={index} /> : <Name names={names} index={index} />}
            <button
              type="button"
              class="button quiet"
              aria-label={`Remove ${names[index]}`}
              {...singlePress(() => remove(index))}
            >
              Remove
            </button>
          </>
        )}
      </Rows>
    </div>
  );
}

interface RowsProps {
  label: string;
  indices: number[];
  children: (index: number) => ComponentChildren;
}

function Rows({ label, indices, children }: RowsProps) {
  const { first, end, scroller, spacing } = useRowsInView(indices.length, ROW_HEIGHT);
  return (
    <div class="scroller" {...scroller}>
      <ul aria-label={label} style={spacing}>
        {indices.slice(first, end).map((index, offset) => (
          <li
            key={index}
            aria-posinset={first + offset + 1}
            aria-setsize={indices.length}
            style={{ height: `${ROW_HEIGHT}px` }}
          >
            {children(index)}
          </li>
        ))}
      </ul>
    </div>
  );
}
