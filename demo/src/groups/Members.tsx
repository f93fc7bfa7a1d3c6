import { useState } from 'preact/hooks';
import { allFieldsOf } from '../items/fields.ts';
import { ItemPreview } from '../items/ItemPreview.tsx';
import { Name } from '../items/Name.tsx';
import type { Collection } from '../problem.ts';
import { Differences } from '../review/Differences.tsx';
import { singlePress } from '../single-press.ts';

const PAGE_SIZE = 30;
const READABLE_LENGTH = 5_000;

interface Props {
  collection: Collection;
  items: number[];
  onTakeOut: (item: number) => void;
}

/** The items of a group, whole. The first is marked where it differs from the second, and the others from the first. */
export function Members({ collection, items, onTakeOut }: Props) {
  const [limit, setLimit] = useState(PAGE_SIZE);
  const { set, names } = collection;
  const contentsOf = (item: number) =>
    'documents' in set ? [{ heading: '', text: set.documents[item] ?? '' }] : allFieldsOf(collection, item);
  return (
    <>
      <ul class="members" aria-label="Members" data-under-review>
        {items.slice(0, limit).map((item, place) => {
          const other = items[place === 0 ? 1 : 0];
          const others = other === undefined ? [] : (contentsOf(other) ?? []);
          const fields = contentsOf(item);
          return (
            <li key={item}>
              <div class="bar spread small">
                <Name names={names} index={item} />
                {items.length > 1 && (
                  <button
                    type="button"
                    class="button quiet"
                    aria-label={`Take out ${names[item]}`}
                    {...singlePress(() => onTakeOut(item))}
                  >
                    Take out
                  </button>
                )}
              </div>
              {fields ? (
                <div class="cells">
                  {fields.map(({ heading, text }) => (
                    <div key={heading}>
                      <div class="muted">{heading}</div>
                      <div dir="auto">
                        <Differences
                          text={text.slice(0, READABLE_LENGTH)}
                          others={others.filter((field) => field.heading === heading).map((field) => field.text)}
                        />
                        {text.length > READABLE_LENGTH && '…'}
                      </div>
                    </div>
                  ))}
                </div>
              ) : (
                <ItemPreview collection={collection} index={item} />
              )}
            </li>
          );
        })}
      </ul>
      {items.length > limit && (
        <button type="button" class="button" onClick={() => setLimit(limit + PAGE_SIZE)}>
          Show more of the {items.length.toLocaleString('en')}
        </button>
      )}
    </>
  );
}
