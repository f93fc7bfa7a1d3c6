import { Select } from '../Select.tsx';
import { METHODS, pairingOf, type Settings, takesKernel } from './settings.ts';

const METHOD_CHOICES = METHODS.map((value) => ({ value, label: value.label }));

const KERNELS = [
  { value: 'auto', label: 'Automatic' },
  { value: 'linear', label: 'Linear' },
  { value: 'cosine', label: 'Cosine' },
  { value: 'gaussian', label: 'Gaussian' },
] as const;

const PAIRINGS = [
  { value: 'one-to-one', label: 'One to one' },
  { value: 'many-to-one', label: 'Many of A to one of B' },
  { value: 'one-to-many', label: 'One of A to many of B' },
] as const;

export function SettingsForm({ settings, onChange }: { settings: Settings; onChange: (settings: Settings) => void }) {
  const { method, similarity, hints, dropDoubtful } = settings;
  const change = (part: Partial<Settings>) => onChange({ ...settings, ...part });
  return (
    <fieldset class="settings small" aria-label="Options">
      <Select label="Method" choices={METHOD_CHOICES} value={method} onChange={(value) => change({ method: value })} />
      <Select
        label="Kernel"
        choices={KERNELS}
        value={takesKernel(method) ? similarity : 'auto'}
        disabled={!takesKernel(method)}
        onChange={(value) => change({ similarity: value })}
      />
      <Select
        label="Pairing"
        choices={PAIRINGS}
        value={pairingOf(settings)}
        disabled={!method.takesPairing}
        onChange={(value) => change({ pairing: value })}
      />
      <label class="check">
        <input
          type="checkbox"
          checked={hints && Boolean(method.takesHints)}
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
          checked={dropDoubtful}
          onChange={({ currentTarget }) => change({ dropDoubtful: currentTarget.checked })}
        />
        <span>
          Leave doubtful items unmatched <span class="muted">For sets that overlap only in part</span>
        </span>
      </label>
    </fieldset>
  );
}
