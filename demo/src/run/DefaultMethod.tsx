import { DEFAULT_METHOD, type Settings } from './settings.ts';

/** The way out of a method that failed or did badly. */
export function DefaultMethod({ settings, onChange }: { settings: Settings; onChange: (settings: Settings) => void }) {
  if (settings.method === DEFAULT_METHOD.name) return null;
  return (
    <button type="button" class="button" onClick={() => onChange({ ...settings, method: DEFAULT_METHOD.name })}>
      Use the default method
    </button>
  );
}
