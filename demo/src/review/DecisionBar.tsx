import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { ProjectProps } from '../engine/engine.ts';
import { ExportButtons, type ExportFile } from '../export/ExportButtons.tsx';
import { LanguageFields } from '../export/LanguageFields.tsx';
import { counted } from '../format.ts';
import { canUndo } from '../workspace/history.ts';
import type { Transition } from '../workspace/project.ts';

interface Props extends ProjectProps {
  /** Of the decisions. */
  count: number;
  /** Whether solving again would take in decisions that the result does not yet build on. */
  urged: boolean;
  undo: Transition;
  files: ExportFile[];
  /** Further buttons, which may report problems. */
  children?: (report: (problems: string[]) => void) => ComponentChildren;
}

const MOST_PROBLEMS_LISTED = 100;

/** The foot of every review: undo, and export. */
export function DecisionBar({ engine, project, count, urged, undo, files, children }: Props) {
  const [problems, setProblems] = useState<string[]>([]);
  return (
    <section class="card review-bar" aria-label="Decisions and export">
      <div class="bar spread">
        <div class="bar">
          <button
            type="button"
            class="button"
            aria-keyshortcuts="Control+Z"
            aria-disabled={!canUndo(project)}
            onClick={() => engine.project.update(undo)}
          >
            Undo
          </button>
          {children?.(setProblems)}
          <p class="small" aria-live="polite">
            <b>{count === 0 ? 'No decisions yet' : counted(count, 'decision')}</b>
            {urged && <span class="muted"> · Solve again to let the rest adjust</span>}
          </p>
        </div>
        <ExportButtons files={files} onProblems={setProblems}>
          {files.some(({ name }) => name.endsWith('.tmx')) && <LanguageFields engine={engine} project={project} />}
        </ExportButtons>
      </div>
      {problems.length > 0 && (
        <div class="notice warning small" role="alert">
          <ul>
            {problems.slice(0, MOST_PROBLEMS_LISTED).map((problem, index) => (
              <li key={index}>{problem}</li>
            ))}
            {problems.length > MOST_PROBLEMS_LISTED && <li>And {problems.length - MOST_PROBLEMS_LISTED} more.</li>}
          </ul>
        </div>
      )}
    </section>
  );
}
