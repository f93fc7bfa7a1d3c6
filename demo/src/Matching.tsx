import type { ComponentChildren } from 'preact';
import type { ProjectProps } from './engine/engine.ts';
import { counted } from './format.ts';
import { Results } from './results/Results.tsx';
import { Verdict } from './results/Verdict.tsx';
import { Warnings } from './results/Warnings.tsx';
import { UnusedDecisions } from './review/UnusedDecisions.tsx';
import { DefaultMethod } from './run/DefaultMethod.tsx';
import { MATCHING } from './run/describe-run.ts';
import { OutOfDate } from './run/OutOfDate.tsx';
import { RunBar } from './run/RunBar.tsx';
import { SettingsForm } from './run/SettingsForm.tsx';
import { DEFAULT_METHOD, methodOf, type Settings } from './run/settings.ts';
import { chooseSettings } from './workspace/solving.ts';
import { hasNewDecisions, reviewOf } from './workspace/views.ts';

interface Props extends ProjectProps {
  /** A mode's own view of the pairs, shown above the shared ones. */
  children?: ComponentChildren;
  /** What else can be done with the pairs, offered beside the exports. */
  onward?: ComponentChildren;
}

/** Everything that follows the input: solve, judge, review and export. */
export function Matching({ engine, project, children, onward }: Props) {
  const { solution, settings } = project;
  const review = reviewOf(project);
  const method = methodOf(settings);
  const choose = (next: Settings) => engine.project.update(chooseSettings(next));
  const remedy = <DefaultMethod settings={settings} onChange={choose} />;
  return (
    <>
      <RunBar
        engine={engine}
        project={project}
        wording={
          method === DEFAULT_METHOD
            ? MATCHING
            : { ...MATCHING, failure: `“${method.label}” failed. It is here for comparison.` }
        }
        achieved={solution && { ...solution, what: `Found ${counted(solution.result.pairs.length, 'pair')}` }}
        urged={review && hasNewDecisions(review)}
        options={<SettingsForm settings={settings} onChange={choose} />}
        remedy={remedy}
        onStart={engine.solver.start}
      >
        <OutOfDate project={project} />
      </RunBar>
      {review && (
        <div class="result" data-result>
          <UnusedDecisions review={review} all={project.decisions} />
          <Warnings review={review} remedy={remedy} onPairAll={() => choose({ ...settings, dropDoubtful: false })} />
          <Verdict review={review} update={engine.project.update} about={project.inputs.sample?.description} />
          {children}
          <Results engine={engine} project={project} review={review} onward={onward} />
        </div>
      )}
    </>
  );
}
