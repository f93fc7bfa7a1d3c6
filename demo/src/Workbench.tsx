import type { ComponentChildren } from 'preact';
import type { DeskProps } from './engine/bench.ts';
import { counted } from './format.ts';
import { Results } from './results/Results.tsx';
import { Verdict } from './results/Verdict.tsx';
import { UnusedDecisions } from './review/UnusedDecisions.tsx';
import { DefaultMethod } from './run/DefaultMethod.tsx';
import { MATCHING } from './run/describe-run.ts';
import { OutOfDate } from './run/OutOfDate.tsx';
import { RunBar } from './run/RunBar.tsx';
import { SettingsForm } from './run/SettingsForm.tsx';
import type { Settings } from './run/settings.ts';
import { chooseSettings } from './workspace/solving.ts';
import { hasNewDecisions, reviewOf } from './workspace/views.ts';

interface Props extends DeskProps {
  /** A mode's own view of the pairs, shown above the shared ones. */
  children?: ComponentChildren;
}

/** Everything that follows the input: solve, judge, review and export. */
export function Workbench({ bench, desk, children }: Props) {
  const { solution, settings } = desk;
  const review = reviewOf(desk);
  const choose = (next: Settings) => bench.desk.update(chooseSettings(next));
  const remedy = <DefaultMethod settings={settings} onChange={choose} />;
  return (
    <>
      <RunBar
        bench={bench}
        desk={desk}
        wording={MATCHING}
        achieved={solution && { ...solution, what: `Found ${counted(solution.result.pairs.length, 'pair')}` }}
        urged={review && hasNewDecisions(review)}
        options={<SettingsForm settings={settings} onChange={choose} />}
        remedy={remedy}
        onStart={bench.solver.start}
      >
        <OutOfDate desk={desk} />
      </RunBar>
      {review && (
        <div class="result" data-result>
          <UnusedDecisions review={review} all={desk.decisions} />
          <Verdict review={review} about={desk.inputs.sample?.description} remedy={remedy} />
          {children}
          <Results bench={bench} desk={desk} review={review} />
        </div>
      )}
    </>
  );
}
