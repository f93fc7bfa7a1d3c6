import { useMemo } from 'preact/hooks';
import type { ProjectProps } from '../engine/engine.ts';
import { counted, percent } from '../format.ts';
import { AcceptButton } from '../results/AcceptButton.tsx';
import { SURE } from '../results/entries.ts';
import { Figures } from '../results/Figures.tsx';
import { Actions } from '../review/Actions.tsx';
import { DecisionBar } from '../review/DecisionBar.tsx';
import { StepNotice } from '../review/StepNotice.tsx';
import { useReviewKeys } from '../review/use-review-keys.ts';
import { Select } from '../Select.tsx';
import { undoDecision } from '../workspace/history.ts';
import { sentenceFiles } from './files.ts';
import { isDoubtful, isTranslated } from './lines.ts';
import {
  acceptableLinks,
  acceptSureLinks,
  canMerge,
  canSplit,
  confirmLine,
  mergeWithNext,
  moveCursor,
  nextDoubtful,
  reopenLine,
  type SentenceReview,
  selectLine,
  splitOff,
} from './reviewing.ts';
import { SentenceTable } from './SentenceTable.tsx';

const ACTIONS = [
  { label: 'Confirm', key: 'c', transition: confirmLine, suits: () => true },
  { label: 'Merge with next', key: 'm', transition: mergeWithNext, suits: canMerge },
  { label: 'Split off last', key: 's', transition: splitOff('last'), suits: canSplit },
  { label: 'Split off first', key: 'f', transition: splitOff('first'), suits: canSplit },
  {
    label: 'Next doubtful',
    key: 'd',
    transition: nextDoubtful,
    suits: ({ documents }: SentenceReview) => documents.some(({ lines }) => lines.some(isDoubtful)),
  },
];

const MOST_NAMED = 5;

const listed = (names: string[]) =>
  names.slice(0, MOST_NAMED).join(', ') + (names.length > MOST_NAMED ? `, and ${names.length - MOST_NAMED} more` : '');

export function SentenceResults({
  engine,
  project,
  review,
  urged,
}: ProjectProps & { review: SentenceReview; urged: boolean }) {
  const { documents, document, selected } = review;
  const { update } = engine.project;
  useReviewKeys(update, { actions: ACTIONS, move: moveCursor, undo: undoDecision });
  const counts = useMemo(() => {
    const lines = documents.flatMap((each) => each.lines);
    const doubtful = lines.filter(isDoubtful).length;
    const decided = lines.filter(({ known }) => known).length;
    return {
      sure: lines.length - doubtful,
      doubtful,
      untranslated: lines.filter((line) => !isTranslated(line)).length,
      decided,
      open: acceptableLinks(review).length,
    };
  }, [documents]);
  const unreliable = documents.filter(({ texts }) => !texts.reliable).map(({ texts }) => texts.ids.a.name);
  const unpaired = project.alignment?.unpaired ?? [];
  const choices = documents.map(({ texts: { ids, reliable }, lines }, value) => ({
    value,
    label: `${ids.a.name} ↔ ${ids.b.name} (${reliable ? `${lines.filter(isDoubtful).length} doubtful` : 'unreliable'})`,
  }));

  return (
    <div class="result" data-result>
      {unreliable.length > 0 && (
        <p class="notice warning" role="alert">
          <b>Do not rely on {documents.length === 1 ? 'these links' : `the links of ${listed(unreliable)}`}.</b> The
          texts do not seem to translate each other, or are too short to tell. Of their links, the TMX takes only those
          that you confirm.
        </p>
      )}
      {unpaired.length > 0 && (
        <p class="notice warning">
          {counted(unpaired.length, 'document')} found no translation: {listed(unpaired)}.
        </p>
      )}
      <section class="verdict" aria-label="Verdict">
        <Figures
          figures={[
            [counts.sure, 'sure'],
            [counts.doubtful, 'doubtful'],
            [counts.untranslated, 'untranslated'],
          ]}
        />
        <p class="story small">
          {unreliable.length === 0 && <b>This result is reliable. </b>}A link is sure from {percent(SURE)} up. The TMX
          takes the sure links, and those that you confirm, merge or split.{' '}
          <span class="muted">{project.inputs.sample?.description}</span>
        </p>
        <AcceptButton count={counts.open} noun="link" onPress={() => update(acceptSureLinks)} />
      </section>
      <div class="results">
        <section class="card sentence-review" aria-label="Review">
          <div class="bar">
            {documents.length > 1 && (
              <Select
                quiet
                label="Document"
                choices={choices}
                value={document}
                onChange={(next) => update(selectLine(next))}
              />
            )}
            <Actions actions={ACTIONS} isPossible={({ suits }) => suits(review)} update={update} />
            <button
              type="button"
              class="button quiet"
              aria-disabled={!selected.known}
              onClick={() => update(reopenLine)}
            >
              Reopen
            </button>
          </div>
          <StepNotice step={project.past.at(-1)} onUndo={() => update(undoDecision)} />
          <SentenceTable review={review} update={update} />
        </section>
        <DecisionBar
          engine={engine}
          project={project}
          count={counts.decided}
          urged={urged}
          undo={undoDecision}
          files={sentenceFiles(review, project.languages)}
        />
      </div>
    </div>
  );
}
