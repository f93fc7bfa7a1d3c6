import type { Picture } from 'convex-kernelized-sorting';
import { useState } from 'preact/hooks';
import { Thumbnail } from '../items/Thumbnail.tsx';
import { type Problem, pictureOf } from '../problem.ts';
import { type Entry, isPair } from '../results/entries.ts';
import type { Cut } from './cut.ts';

const PAGE_SIZE = 400;

interface Props {
  problem: Problem;
  entries: Entry[];
  cut: Cut;
}

export function Rejoined({ problem: { a, b, answer }, entries, cut }: Props) {
  const [limit, setLimit] = useState(PAGE_SIZE);
  const pairs = entries.filter(isPair);
  return (
    <section class="card rejoined" aria-label="Rejoined pictures">
      <div class="bar spread">
        <h2>Rejoined pictures</h2>
        <p class="muted small">A cross marks a wrong join.</p>
      </div>
      <div class="gallery" data-cut={cut}>
        {pairs.slice(0, limit).map((pair) => {
          const wrong = !answer?.isRight(pair.a, pair.b);
          const label = `${a.names[pair.a]} + ${b.names[pair.b]}${wrong ? ', wrong' : ''}`;
          return (
            <div key={`${pair.a},${pair.b}`} role="img" aria-label={label} title={label} data-wrong={wrong}>
              <Thumbnail picture={pictureOf(a, pair.a) as Picture} />
              <Thumbnail picture={pictureOf(b, pair.b) as Picture} />
            </div>
          );
        })}
      </div>
      {pairs.length > limit && (
        <button type="button" class="button" onClick={() => setLimit(limit + PAGE_SIZE)}>
          Show more
        </button>
      )}
    </section>
  );
}
