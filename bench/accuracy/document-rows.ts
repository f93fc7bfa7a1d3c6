import { EUROPARL_LANGUAGES } from '../lib/data.js';
import type { Random } from '../lib/random.js';
import type { Corpora } from './corpora.js';
import { atLeast } from './measures.js';
import { DOCUMENTS, makePuzzle, type Puzzle, withKnownPairs } from './puzzle.js';
import { DRAWS, type Row } from './row.js';
import { dropDifferent, type Sides, sample, sampleBoth } from './subsets.js';

const RELIABLE = atLeast('reliable', 1);

const puzzleOf = ([a, b]: Sides<string>, random: Random) => makePuzzle(DOCUMENTS, a, b, random);

function whole(corpus: Corpora['europarl'], first: string, second: string): Row['draw'] {
  return (random) => [puzzleOf([corpus(first), corpus(second)], random)];
}

export function documentRows(corpora: Corpora): Row[] {
  const rows = [...wholeCorpora(corpora), ...partsOfEuroparl(corpora)];
  return [...rows.map((row): Row => ({ ...row, group: 'documents' })), ...otherPairings(corpora)];
}

function wholeCorpora({ europarl, bible, vueDocs }: Corpora): Omit<Row, 'group'>[] {
  return [
    ...Object.entries(EUROPARL_LANGUAGES).map(([code, language]) => ({
      name: `Europarl, ${language}`,
      dataSet: 'europarl',
      draw: whole(europarl, 'en', code),
      goals: { plain: [atLeast('right', 313), RELIABLE], hints: [RELIABLE], kernel: [RELIABLE] },
    })),
    ...Object.entries({ zh: 'Chinese', fi: 'Finnish' }).map(([code, language]) => ({
      name: `Bible, ${language}`,
      dataSet: 'bible',
      draw: whole(bible, 'en', code),
      goals: { plain: [atLeast('right', 1180)] },
    })),
    {
      name: 'vue-docs, Chinese',
      dataSet: 'vue-docs',
      draw: whole(vueDocs, 'en', 'zh'),
      goals: { plain: [atLeast('right', 98)] },
    },
  ];
}

/** Every draw is made once for Finnish and once for German, and the two are scored together. */
function partsOfEuroparl({ europarl }: Corpora): Omit<Row, 'group'>[] {
  const inBoth = (make: (sides: Sides<string>, random: Random) => Puzzle) => (random: Random) =>
    ['fi', 'de'].map((code) => make([europarl('en'), europarl(code)], random));
  const someEnglish = (share: number, knownCount = 0) =>
    inBoth(([english, other], random) => {
      const part = sample(english, Math.floor(share * english.size), random);
      return withKnownPairs(puzzleOf([part, other], random), knownCount, random);
    });
  const cuts = [
    { name: 'Partial: 75% of English', draw: someEnglish(0.75), goals: [atLeast('share', 0.98)] },
    { name: 'Partial: half of English', draw: someEnglish(0.5), goals: [atLeast('share', 0.9)] },
    { name: 'Partial: half of English, 10 known', draw: someEnglish(0.5, 10), goals: [atLeast('share', 0.95)] },
    {
      name: 'Partial: each side missing 20%',
      draw: inBoth((sides, random) => puzzleOf(dropDifferent(sides, 0.2, random), random)),
      goals: [atLeast('share', 0.94), atLeast('kept', 0.88), atLeast('orphansUnmatched', 0.8)],
    },
  ];
  return [
    ...cuts.map((cut) => ({ ...cut, dataSet: 'europarl', draws: DRAWS.randomCut, goals: { plain: cut.goals } })),
    ...[5, 10, 20].map(
      (count): Omit<Row, 'group'> => ({
        name: `Small: ${count} documents`,
        dataSet: 'europarl',
        draws: DRAWS.small,
        draw: inBoth((sides, random) => puzzleOf(sampleBoth(sides, count, random), random)),
        headline: count === 10 ? ['plain', 'hints'] : ['hints'],
        goals: { plain: count === 10 ? [atLeast('share', 0.8)] : [], hints: [atLeast('share', 0.99), RELIABLE] },
      }),
    ),
  ];
}

function otherPairings({ europarl, bible, vueDocs }: Corpora): Row[] {
  return [
    {
      name: 'Other: Europarl, French with Swedish',
      dataSet: 'europarl',
      group: 'other pairings',
      draw: whole(europarl, 'fr', 'sv'),
    },
    {
      name: 'Other: vue-docs, Japanese',
      dataSet: 'vue-docs',
      group: 'other pairings',
      draw: whole(vueDocs, 'en', 'ja'),
    },
    {
      name: 'Other: 300 Bible chapters, each side missing 20%',
      dataSet: 'bible',
      group: 'other pairings',
      draws: DRAWS.randomCut,
      draw: (random) => {
        const chapters = sampleBoth([bible('en'), bible('fi')], 300, random);
        return [puzzleOf(dropDifferent(chapters, 0.2, random), random)];
      },
    },
  ];
}
