import type { Collection } from '../problem.ts';
import { ItemPreview } from './ItemPreview.tsx';
import { Name } from './Name.tsx';

export function Item({ collection, index }: { collection: Collection; index: number | null }) {
  if (index === null) return <div class="item muted">No partner</div>;
  return (
    <div class="item">
      <Name names={collection.names} index={index} />
      <ItemPreview collection={collection} index={index} />
    </div>
  );
}
