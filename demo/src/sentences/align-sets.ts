// From two sets of documents to aligned sentences.
import { align, match, type RunOptions } from 'convex-kernelized-sorting';
import { kindOf, type Problem, SIDES, type Side } from '../problem.ts';
import { fitDecisions } from '../review/decisions.ts';
import type { Inputs, Project } from '../workspace/project.ts';
import { remaining } from '../workspace/subset.ts';
import { problemOf } from '../workspace/views.ts';
import { knownLinks } from './decisions.ts';
import { spanKey } from './lines.ts';
import type { Alignment } from './reviewing.ts';

type DocumentPair = Record<Side, number>;

/** A whole text is better evidence than its sentences, but a stored one may have been split by another browser or release. */
const splitHere = new WeakSet<Alignment['texts']>();

export async function alignSets(project: Project, controls: RunOptions): Promise<Omit<Alignment, 'seconds'>> {
  const { inputs, alignment: earlier, links } = project;
  const problem = problemOf(inputs) as Problem;
  const [a = [], b = []] = SIDES.map((side) => {
    const { set } = problem[side];
    if ('documents' in set) return set.documents;
    throw new Error(`Sentences come from documents, and one side holds ${kindOf(set)}.`);
  });
  const pairs = await pairDocuments(problem, inputs, controls);
  const texts = pairs.map((pair) => ({ a: a[pair.a] as string, b: b[pair.b] as string }));

  // Only texts that were aligned before have sentences to find the decisions among.
  const given = (earlier?.texts ?? []).map((each) => knownLinks(each, links));
  const known = given.flatMap((found, document) => found.map((link) => ({ document, a: link.a, b: link.b })));
  const splitsAnew = !earlier || splitHere.has(earlier.texts);
  const { documents } = await align(splitsAnew ? texts : earlier.texts.map(({ a, b }) => ({ a, b })), {
    known,
    ...controls,
  });

  const idOf = (side: Side, document: number) => {
    const item = pairs[document]?.[side] as number;
    return { name: problem[side].names[item] as string, print: problem[side].prints[item] as number };
  };
  const alignment = {
    texts: documents.map((aligned, document) => {
      const assumed = new Set(given[document]?.map(spanKey));
      return {
        ...aligned,
        ids: { a: idOf('a', document), b: idOf('b', document) },
        links: aligned.links.map((link) => (assumed.has(spanKey(link)) ? { a: link.a, b: link.b } : link)),
      };
    }),
    unpaired: SIDES.flatMap((side) => {
      const { names } = problem[side];
      return remaining(
        names.length,
        pairs.map((pair) => pair[side]),
      ).map((item) => names[item] as string);
    }),
  };
  if (splitsAnew) splitHere.add(alignment.texts);
  return alignment;
}

/** The pairs that came from a review stand. A wrong one among the rest shows when its sentences do not align. */
async function pairDocuments(
  { a, b }: Problem,
  { documentPairs = [] }: Inputs,
  controls: RunOptions,
): Promise<DocumentPair[]> {
  if (a.names.length === 1 && b.names.length === 1) return [{ a: 0, b: 0 }];
  const [inA, inB] = [a, b].map(({ names }) => new Map(names.map((name, item) => [name, item])));
  const reviewed = documentPairs
    .map(([first, second]) => ({ a: inA?.get(first) ?? -1, b: inB?.get(second) ?? -1 }))
    .filter((pair) => pair.a >= 0 && pair.b >= 0);
  if (reviewed.length >= Math.min(a.names.length, b.names.length)) return reviewed;
  const { known } = fitDecisions({ known: reviewed.map((pair) => [pair.a, pair.b]), forbidden: [] }, 'one-to-one');
  return (await match(a.set, b.set, { known, soft: false, signal: controls.signal })).pairs;
}
