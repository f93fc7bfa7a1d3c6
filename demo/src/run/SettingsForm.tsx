import { Select } from '../Select.tsx';
import {
  DEFAULT_METHOD,
  inForce,
  KERNELS,
  METHODS,
  methodOf,
  PAIRINGS,
  type Settings,
  takesKernel,
} from './settings.ts';

const METHOD_CHOICES = METHODS.map(({ name, label }) => ({ value: name, label }));

export function SettingsForm({ settings, onChange }: { settings: Settings; onChange: (settings: Settings) => void }) {
  const { similarity, pairing, hints, dropDoubtful } = inForce(settings);
  const method = methodOf(settings);
  const change = (part: Partial<Settings>) => onChange({ ...settings, ...part });
  return (
    <fieldset class="settings small" aria-label="Options">
      <Select
        label="Method"
        choices={METHOD_CHOICES}
        value={method.name}
        onChange={(value) => change({ method: value })}
      />
      <Select
        label="Kernel"
        choices={KERNELS}
        value={similarity}
        disabled={!takesKernel(method)}
        onChange={(value) => change({ similarity: value })}
      />
      <Select
        label="Pairing"
        choices={PAIRINGS}
        value={pairing}
        disabled={!method.takesPairing}
        onChange={(value) => change({ pairing: value })}
      />
      <label class="check">
        <input
          type="checkbox"
          checked={hints}
          disabled={!method.takesHints}
          onChange={({ currentTarget }) => change({ hints: currentTarget.checked })}
        />
        <span>
          Use hints{' '}
          <span class="muted">
            {method.takesHints
              ? 'Shared numbers and names, or pictures that look alike'
              : 'This method cannot use them'}
          </span>
        </span>
      </label>
      <label class="check">
        <input
          type="checkbox"
          checked={!dropDoubtful}
          disabled={method !== DEFAULT_METHOD}
          onChange={({ currentTarget }) => change({ dropDoubtful: !currentTarget.checked })}
        />
        <span>
          Pair as many as possible <span class="muted">Even items that likely have no partner</span>
        </span>
      </label>
    </fieldset>
  );
}
