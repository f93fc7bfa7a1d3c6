import { useMemo, useState } from 'preact/hooks';
import { Heatmap } from '../heatmap/Heatmap.tsx';
import type { Outcome } from '../run/use-match.ts';
import type { Sample } from '../sample/types.ts';
import { type Entry, listEntries } from './entries.ts';
import { PairList } from './PairList.tsx';
import { Verdict } from './Verdict.tsx';

export function Results({ outcome, sample }: { outcome: Outcome; sample?: Sample }) {
  const entries = useMemo(() => listEntries(outcome.result), [outcome]);
  const [selected, onSelect] = useState<Entry | undefined>(undefined);
  const selection = { entries, selected, onSelect };
  return (
    <>
      <Verdict result={outcome.result} sample={sample} />
      <div class="columns">
        <Heatmap outcome={outcome} {...selection} />
        <PairList outcome={outcome} answer={sample?.answer} {...selection} />
      </div>
    </>
  );
}
