import type { Source } from './use-slot.ts';

export function PasteForm({ onSource }: { onSource: (source: Source) => void }) {
  function submit(event: SubmitEvent) {
    event.preventDefault();
    const text = String(new FormData(event.target as HTMLFormElement).get('text'));
    const split = /\n\s*\n/.test(text.trim()) ? 'paragraph' : 'line';
    onSource({ files: [new File([text], 'pasted.txt')], reading: { split } });
  }

  return (
    <form class="paste" onSubmit={submit}>
      <textarea
        name="text"
        rows={5}
        required
        aria-label="Text to match"
        placeholder="One item a line, or paragraphs with empty lines between them"
      />
      <button type="submit" class="button primary">
        Use this text
      </button>
    </form>
  );
}
