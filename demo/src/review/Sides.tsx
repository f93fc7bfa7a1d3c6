import type { Explanation } from 'convex-kernelized-sorting';
import { allFieldsOf } from '../items/fields.ts';
import { ItemPreview } from '../items/ItemPreview.tsx';
import { Name } from '../items/Name.tsx';
import { type ItemRef, type Outcome, opposite, SIDES, type Side } from '../problem.ts';
import type { Entry } from '../results/entries.ts';
import { FieldTable } from './FieldTable.tsx';
import { alignFields } from './field-rows.ts';

interface Props {
  outcome: Outcome;
  entry: Entry;
  subject: ItemRef;
  explanation?: Explanation;
  onSelect: (item: ItemRef) => void;
}

const READABLE_LENGTH = 20_000;

const termsOf = ({ explanation }: Props, side: Side) => explanation?.terms.map((term) => term[side]);

/** The two items of an entry at length: side by side, or field against field where both have fields. */
export function Sides(props: Props) {
  const { outcome, entry } = props;
  const [a, b] = SIDES.map((side) => (entry[side] === null ? [] : allFieldsOf(outcome[side], entry[side])));
  if (!a || !b || a.length + b.length === 0) return <Previews {...props} />;
  return (
    <div class="sides compared" data-under-review>
      {SIDES.map((side) => (
        <div key={side} class="side">
          <Heading {...props} side={side} />
        </div>
      ))}
      <FieldTable
        key={`${entry.a},${entry.b}`}
        rows={alignFields({ a, b }, outcome.result.report.columns, props.explanation?.evidence)}
        areRecords={'records' in outcome.a.set && 'records' in outcome.b.set}
      />
    </div>
  );
}

function Previews(props: Props) {
  const { outcome, entry } = props;
  return (
    <div class="sides" data-under-review>
      {SIDES.map((side) => {
        const index = entry[side];
        if (index === null) return <Heading key={side} {...props} side={side} />;
        return (
          <div key={`${side}${index}`} class="side">
            <Heading {...props} side={side} />
            {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard scrolls only what it can focus */}
            <div class="content" tabIndex={0}>
              <ItemPreview
                collection={outcome[side]}
                index={index}
                length={READABLE_LENGTH}
                terms={termsOf(props, side)}
              />
            </div>
          </div>
        );
      })}
    </div>
  );
}

function Heading({ outcome, entry, subject, side, onSelect }: Props & { side: Side }) {
  const index = entry[side];
  if (index === null) return <p class="empty muted small">No partner</p>;
  const name = outcome[side].names[index];
  return (
    <button
      type="button"
      aria-pressed={side === subject.side}
      title={`Find another partner for ${name}, or mark it as having none`}
      onClick={() => onSelect({ side, index, partner: entry[opposite(side)], isCandidate: entry.isCandidate })}
    >
      <span class="tag">{side.toUpperCase()}</span> <Name names={outcome[side].names} index={index} />
    </button>
  );
}
