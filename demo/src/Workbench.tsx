import type { ComponentType } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { counted } from './format.ts';
import type { Problem } from './problem.ts';
import { type Entry, listEntries } from './results/entries.ts';
import { Results } from './results/Results.tsx';
import { Verdict } from './results/Verdict.tsx';
import { fitDecisions, sameDecisions } from './review/decisions.ts';
import { ReviewBar } from './review/ReviewBar.tsx';
import { UnusedDecisions } from './review/UnusedDecisions.tsx';
import type { Review } from './review/use-review.ts';
import { MATCHING } from './run/describe-run.ts';
import { RunBar } from './run/RunBar.tsx';
import { SettingsForm } from './run/SettingsForm.tsx';
import { DEFAULT_SETTINGS, pairingOf } from './run/settings.ts';
import { useMatch } from './run/use-match.ts';
import { SampleCredit } from './sample/SampleCredit.tsx';
import type { Sample } from './sample/types.ts';

interface Props {
  problem: Problem | undefined;
  reading: boolean;
  review: Review;
  sample?: Sample;
  /** A mode's own view of the pairs, shown above the shared ones. */
  Overview?: ComponentType<{ problem: Problem; entries: Entry[] }>;
}

/** Everything that follows the input: solve, judge, review and export. */
export function Workbench({ problem, reading, review: wholeReview, sample, Overview }: Props) {
  const [settings, setSettings] = useState(DEFAULT_SETTINGS);
  const pairing = pairingOf(settings);
  // A change of pairing can make decisions clash. Until the next ruling, changing back restores them.
  const decisions = useMemo(() => fitDecisions(wholeReview.decisions, pairing), [wholeReview.decisions, pairing]);
  const review = { ...wholeReview, decisions };

  // A sample brings its own pairing, and takes it away again.
  const wanted = sample?.pairing ?? DEFAULT_SETTINGS.pairing;
  useLayoutEffect(() => {
    setSettings((current) => (current.pairing === wanted ? current : { ...current, pairing: wanted }));
  }, [sample]);

  const { run, solution, start, cancel } = useMatch(problem, settings, decisions);
  const entries = useMemo(
    () => (solution ? listEntries(solution.outcome, decisions, solution.decisions) : []),
    [solution, decisions],
  );
  const stale =
    solution !== undefined && Boolean(settings.method.takesDecisions) && !sameDecisions(decisions, solution.decisions);
  return (
    <>
      <RunBar
        run={run}
        wording={MATCHING}
        achieved={`Found ${counted(solution?.outcome.result.pairs.length ?? 0, 'pair')}`}
        reading={reading}
        stale={stale}
        options={<SettingsForm settings={settings} onChange={setSettings} />}
        onStart={start}
        onCancel={cancel}
      />
      {solution && (
        <>
          <UnusedDecisions method={solution.method} decisions={decisions} />
          <Verdict solution={solution} about={sample?.description} />
          {Overview && <Overview problem={solution.outcome} entries={entries} />}
          <Results outcome={solution.outcome} entries={entries} review={review}>
            <ReviewBar outcome={solution.outcome} entries={entries} review={review} stale={stale} />
          </Results>
        </>
      )}
      {sample?.credit && <SampleCredit credit={sample.credit} />}
    </>
  );
}
