import { useState } from 'preact/hooks';
import { ItemPreview } from '../items/ItemPreview.tsx';
import { Name } from '../items/Name.tsx';
import type { Collection } from '../problem.ts';
import { Differences } from '../review/Differences.tsx';
import { singlePress } from '../single-press.ts';
import { memberCells } from './member-cells.ts';

const PAGE_SIZE = 30;
const READABLE_LENGTH = 5_000;

interface Props {
  collection: Collection;
  items: number[];
  onTakeOut: (item: number) => void;
}

/** The items of a group, whole, and marked where they differ. */
export function Members({ collection, items, onTakeOut }: Props) {
  const [limit, setLimit] = useState(PAGE_SIZE);
  const { names } = collection;
  const shown = items.slice(0, limit);
  const rows = memberCells(collection, shown);
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard scrolls only what it can focus */}
      <ul class="members" aria-label="Members" tabIndex={0} data-under-review>
        {shown.map((item, place) => {
          const fields = rows[place];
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
                  {fields.map(({ heading, text, others }) => (
                    <div key={heading}>
                      <div class="muted">{heading}</div>
                      <div dir="auto">
                        <Differences text={text.slice(0, READABLE_LENGTH)} others={others} />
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
