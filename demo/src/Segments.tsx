import type { Choice } from './Select.tsx';

interface Props<Value> {
  label: string;
  choices: readonly Choice<Value>[];
  value: Value;
  onChange: (value: Value) => void;
}

/** A row of buttons, one of them pressed. */
export function Segments<Value>({ label, choices, value, onChange }: Props<Value>) {
  return (
    <fieldset class="segments" aria-label={label}>
      {choices.map((choice, position) => (
        <button
          key={position}
          type="button"
          class="button"
          aria-pressed={choice.value === value}
          onClick={() => onChange(choice.value)}
        >
          {choice.label}
        </button>
      ))}
    </fieldset>
  );
}
