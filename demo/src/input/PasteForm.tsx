interface Props {
  text: string;
  onInput: (text: string) => void;
  onSubmit: (text: string) => void;
}

export function PasteForm({ text, onInput, onSubmit }: Props) {
  function submit(event: SubmitEvent) {
    event.preventDefault();
    onSubmit(text);
  }

  return (
    <form class="paste" onSubmit={submit}>
      <textarea
        rows={5}
        required
        aria-label="Text to match"
        placeholder="One item a line, or paragraphs with empty lines between them"
        value={text}
        onInput={({ currentTarget }) => onInput(currentTarget.value)}
      />
      <button type="submit" class="button primary">
        Use this text
      </button>
    </form>
  );
}
