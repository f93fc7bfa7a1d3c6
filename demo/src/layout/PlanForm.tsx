import { METHODS } from '../run/settings.ts';
import { Segments } from '../Segments.tsx';
import { Select } from '../Select.tsx';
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
  const change = (part: Partial<Plan>) => onChange({ ...plan, ...part });
  return (
    <fieldset class="settings plan small" aria-label="Layout options">
      <Segments label="Shape" choices={SHAPES} value={plan.shape} onChange={(shape) => change({ shape })} />
      {/* The fields hold their own text, which progress would otherwise overwrite as it is typed. */}
      {plan.shape === 'grid' ? (
        <div key="grid" class="bar">
          {SIDES.map(([side, label]) => (
            <label key={side} class="field">
              <span class="muted">{label}</span>
              <input
                type="number"
                min={1}
                placeholder="Auto"
                defaultValue={plan[side]?.toString() ?? ''}
                onChange={({ currentTarget: { value } }) =>
                  change({ [side]: value === '' ? undefined : Number(value) })
                }
              />
            </label>
          ))}
        </div>
      ) : (
        <div key="text" class="bar">
          <label class="field">
            <span class="muted">Text</span>
            <input
              type="text"
              size={12}
              maxLength={LONGEST_TEXT}
              defaultValue={plan.text}
              onChange={({ currentTarget }) => change({ text: currentTarget.value })}
            />
          </label>
          <span class="muted">Enter applies it</span>
        </div>
      )}
      <Select label="Method" choices={METHOD_CHOICES} value={plan.method} onChange={(method) => change({ method })} />
      {plan.method === 'cks' && <p class="muted">Without refinement, expect little better than a random order.</p>}
    </fieldset>
  );
}
