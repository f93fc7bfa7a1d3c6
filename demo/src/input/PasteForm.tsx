import { useMemo, useState } from 'preact/hooks';
import { counted } from '../format.ts';
import { Select } from '../Select.tsx';
import { guessShape, type PasteShape, pastedItems } from './pasted.ts';

interface Props {
  text: string;
  /** Whether the text is one document, whatever its shape. */
  isWhole: boolean;
  onInput: (text: string) => void;
  onSubmit: (text: string, shape: PasteShape) => void;
}

const ITEMS = [
  { value: 'line', label: 'A line' },
  { value: 'paragraph', label: 'A paragraph' },
  { value: 'row', label: 'A row of a table' },
] as const;

export function PasteForm({ text, isWhole, onInput, onSubmit }: Props) {
  const [chosen, setChosen] = useState<Partial<PasteShape>>({});
  const guessed = useMemo(() => guessShape(text), [text]);
  const shape: PasteShape = isWhole ? { item: 'whole', headed: false } : { ...guessed, ...chosen };

  function submit(event: SubmitEvent) {
    event.preventDefault();
    onSubmit(text, shape);
  }

  return (
    <form class="paste" onSubmit={submit}>
      <textarea
        rows={5}
        required
        aria-label="Text to match"
        placeholder={isWhole ? 'The whole text' : 'A list, paragraphs, or cells from a spreadsheet'}
        value={text}
        onInput={({ currentTarget }) => onInput(currentTarget.value)}
      />
      <div class="bar small">
        {!isWhole && (
          <Select<PasteShape['item']>
            label="An item is"
            choices={ITEMS}
            value={shape.item}
            onChange={(item) => setChosen({ ...chosen, item })}
          />
        )}
        {shape.item === 'line' && (
          <label class="field">
            <input
              type="checkbox"
              checked={shape.headed}
              onChange={({ currentTarget }) => setChosen({ ...chosen, headed: currentTarget.checked })}
            />
            The first line is a heading
          </label>
        )}
        <span class="muted fill">
          {!isWhole && shape.item !== 'row' && counted(pastedItems(text, shape).length, 'item')}
        </span>
        <button type="submit" class="button primary">
          Use this text
        </button>
      </div>
    </form>
  );
}
