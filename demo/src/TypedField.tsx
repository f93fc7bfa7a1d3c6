import { useLayoutEffect, useRef } from 'preact/hooks';

interface Props {
  label: string;
  type: 'text' | 'number';
  value: string;
  min?: number;
  size?: number;
  maxLength?: number;
  placeholder?: string;
  /** On Enter, or on leaving the field. */
  onApply: (value: string) => void;
}

/** Holds its own text while that is typed, and follows `value` whenever that changes. */
export function TypedField({ label, value, onApply, ...attributes }: Props) {
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => void Object.assign(input.current ?? {}, { value }), [value]);
  return (
    <label class="field">
      <span class="muted">{label}</span>
      <input
        ref={input}
        {...(attributes as { type: 'text' })}
        onChange={({ currentTarget }) => onApply(currentTarget.value)}
      />
    </label>
  );
}
