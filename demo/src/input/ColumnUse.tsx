import { type ColumnType, columnTypes, type RecordSet } from 'convex-kernelized-sorting';
import type { ProjectProps } from '../engine/engine.ts';
import { onceEach } from '../memo.ts';
import { Select } from '../Select.tsx';
import { chooseType } from '../workspace/editing.ts';
import { collectionOf } from '../workspace/views.ts';

const TYPES = [
  { value: 'text', label: 'Text' },
  { value: 'number', label: 'Number' },
  { value: 'date', label: 'Date' },
] as const;

/** By the rows, which outlast a choice of type. A set that the solver will refuse has none to show. */
const seemingTypes = onceEach((records: RecordSet['records']): Record<string, ColumnType> => {
  try {
    return columnTypes({ records });
  } catch {
    return {};
  }
});

/** What a column of records is taken to hold, and which columns of the other set it was paired with. */
export function ColumnUse({ engine, project, place, heading }: ProjectProps & { place: number; heading: string }) {
  const slot = project.inputs.slots[place];
  const [whole, set] = [slot?.read?.set, collectionOf(slot)?.set];
  if (!whole || !('records' in whole) || !set || !('records' in set)) return null;
  const type = set.types?.[heading] ?? seemingTypes(whole.records)[heading];
  if (!type) return null;
  const [own, other] = place === 0 ? (['a', 'b'] as const) : (['b', 'a'] as const);
  const pairs = project.solution?.carried ? undefined : project.solution?.result.report.columns;
  const partners = pairs?.filter((pair) => pair[own] === heading).map((pair) => pair[other]);
  return (
    <div class="column-use">
      {type === 'embedding' || type === 'image' ? (
        <span>{type === 'image' ? 'Image' : 'Embedding'}</span>
      ) : (
        <Select
          quiet
          label={`Type of ${heading}`}
          choices={TYPES}
          value={type}
          onChange={(next) => engine.project.update(chooseType(place, heading, next))}
        />
      )}
      {project.inputs.mode === 'pairs' && (
        <span class="muted partners">
          {partners && (partners.length > 0 ? `↔ ${partners.join(', ')}` : 'not paired')}
        </span>
      )}
    </div>
  );
}
