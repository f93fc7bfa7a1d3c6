import { METHODS } from '../run/settings.ts';
import { Segments } from '../Segments.tsx';
import { Select } from '../Select.tsx';
import { TypedField } from '../TypedField.tsx';
import type { Plan } from './plan.ts';

const SHAPES = [
  { value: 'grid', label: 'Grid' },
  { value: 'text', label: 'Text shape' },
] as const;

const METHOD_CHOICES = METHODS.flatMap(({ name, label }) =>
  name === 'auto' || name === 'cks' || name === 'ks' ? { value: name, label } : [],
);

const SIDES = [
  ['rows', 'Rows'],
  ['cols', 'Columns'],
] as const;

const LONGEST_TEXT = 24;

export function PlanForm({ plan, onChange }: { plan: Plan; onChange: (plan: Plan) => void }) {
  const change = (part: Partial<Plan>) => onChange({ ...plan, ...part, seed: 0 });
  return (
    <fieldset class="settings plan small" aria-label="Layout options">
      <Segments label="Shape" choices={SHAPES} value={plan.shape} onChange={(shape) => change({ shape })} />
      {plan.shape === 'grid' ? (
        <div key="grid" class="bar">
          {SIDES.map(([side, label]) => (
            <TypedField
              key={side}
              label={label}
              type="number"
              min={1}
              placeholder="Auto"
              value={plan[side]?.toString() ?? ''}
              onApply={(value) => change({ [side]: value === '' ? undefined : Number(value) })}
            />
          ))}
        </div>
      ) : (
        <div key="text" class="bar">
          <TypedField
            label="Text"
            type="text"
            size={12}
            maxLength={LONGEST_TEXT}
            value={plan.text}
            onApply={(text) => change({ text })}
          />
          <span class="muted">Enter applies it</span>
        </div>
      )}
      <Select label="Method" choices={METHOD_CHOICES} value={plan.method} onChange={(method) => change({ method })} />
      {plan.method === 'cks' && <p class="muted">Without refinement, expect little better than a random order.</p>}
    </fieldset>
  );
}
