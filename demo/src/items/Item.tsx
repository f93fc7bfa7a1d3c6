import type { Collection } from '../problem.ts';
import { ItemPreview } from './ItemPreview.tsx';

export function Item({ collection, index }: { collection: Collection; index: number | null }) {
  if (index === null) return <div class="item muted">No partner</div>;
  const name = collection.names[index];
  return (
    <div class="item">
      <span class="name" title={name}>
        {name}
      </span>
      <ItemPreview collection={collection} index={index} />
    </div>
  );
}
