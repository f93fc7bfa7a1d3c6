export interface Choice<Value> {
  value: Value;
  label: string;
}

interface Props<Value> {
  label: string;
  /** Leaves the label to screen readers, where the choices explain themselves. */
  quiet?: boolean;
  choices: readonly Choice<Value>[];
  value: Value;
  disabled?: boolean;
  onChange: (value: Value) => void;
}

export function Select<Value>({ label, quiet, choices, value, disabled, onChange }: Props<Value>) {
  return (
    <label class="field">
      <span class={quiet ? 'visually-hidden' : 'muted'}>{label}</span>
      <select
        disabled={disabled}
        value={choices.findIndex((choice) => choice.value === value)}
        onChange={({ currentTarget }) => onChange((choices[currentTarget.selectedIndex] as Choice<Value>).value)}
      >
        {choices.map((choice, position) => (
          <option key={position} value={position}>
            {choice.label}
          </option>
        ))}
      </select>
    </label>
  );
}
