// Each mode has its own address. It is a fragment, which any static host can serve.
import { useLayoutEffect, useState } from 'preact/hooks';
import { MODES, type Mode } from '../workspace/project.ts';

export const modeInAddress = (): Mode => MODES.find((mode) => location.hash === `#${mode}`) ?? 'pairs';

export function useMode(): [Mode, (mode: Mode) => void] {
  const [mode, setMode] = useState(modeInAddress);
  useLayoutEffect(() => {
    const follow = () => setMode(modeInAddress());
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);

  function goTo(next: Mode) {
    if (next !== modeInAddress()) location.hash = next;
    setMode(next);
  }
  return [mode, goTo];
}
