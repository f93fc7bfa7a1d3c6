import { type Explanation, explain } from 'convex-kernelized-sorting';
import { useEffect, useRef, useState } from 'preact/hooks';
import { onceEach } from '../memo.ts';
import type { Outcome } from '../problem.ts';
import { wordRefusal } from '../refusals.ts';
import { hasBoth } from '../results/entries.ts';
import { linkKey } from '../review/decisions.ts';
import { inForce } from '../run/settings.ts';
import type { Review } from '../workspace/views.ts';

/** Most of a call goes into reading the sets, so it asks about this many lines on either side of the selected one. */
const LINES_AROUND = 150;
/** Arrowing past a pair does not ask about it. */
const PAUSE_MILLISECONDS = 120;

/** A string says why there is no explanation. */
export type Reasons = Explanation | string;

const answersFor = onceEach((_: Outcome) => new Map<string, Reasons>());

/** What speaks for the selected pair, once that is known. Nothing waits for it, and it gives way to a solve. */
export function useExplanation(
  { outcome, solution, listed, selected }: Review,
  isSolving: boolean,
): Reasons | undefined {
  const [round, setRound] = useState(0);
  const asking = useRef<AbortController | undefined>(undefined);
  const answers = answersFor(outcome);
  const keyOf = ({ a, b }: { a: number | null; b: number | null }) => linkKey([a, b]);
  const key = keyOf(selected);

  useEffect(
    () => () => {
      asking.current?.abort();
      asking.current = undefined;
    },
    [outcome, isSolving],
  );

  async function ask() {
    if (asking.current) return;
    asking.current = new AbortController();
    const { signal } = asking.current;
    const at = listed.indexOf(selected);
    const near = new Set([selected, ...listed.slice(Math.max(0, at - LINES_AROUND), at + LINES_AROUND)]);
    const pairs = [...near].filter(hasBoth).filter((pair) => !answers.has(keyOf(pair)));
    const options = { pairing: outcome.pairing, hints: inForce(solution.settings).hints, signal };
    const found = await explain(outcome.a.set, outcome.b.set, outcome.result, pairs, options).catch((error) =>
      pairs.map(() => wordRefusal(error)),
    );
    if (signal.aborted) return;
    for (const [position, pair] of pairs.entries()) answers.set(keyOf(pair), found[position] as Reasons);
    asking.current = undefined;
    setRound((count) => count + 1);
  }

  useEffect(() => {
    if (isSolving || !hasBoth(selected) || answers.has(key)) return undefined;
    const timer = setTimeout(ask, PAUSE_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [outcome, key, isSolving, round]);

  return answers.get(key);
}
