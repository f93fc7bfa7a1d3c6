import { splitAtDifferences } from './split-at-differences.ts';

/** A text, with the words marked that any of the others lacks. */
export function Differences({ text, others }: { text: string; others: string[] }) {
  return (
    <>
      {splitAtDifferences(text, others).map((piece, at) =>
        at % 2 === 1 ? (
          <mark key={at} class="differs">
            {piece}
          </mark>
        ) : (
          piece
        ),
      )}
    </>
  );
}
