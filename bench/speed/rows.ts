// The rows of the two tables. Each sets a run of ours against a peer's, or against another run of ours.
import { greatest, range } from 'd3-array';
import type { Aligned } from '../lib/data.js';
import { memoise } from '../lib/memoise.js';
import { generator, type Random } from '../lib/random.js';
import { tfIdfKernel } from '../lib/text-kernel.js';
import { asDocuments, asKernels, type Inputs } from './inputs.js';
import { scratchFile } from './measure.js';
import type { People } from './people.js';
import {
  groupWithSplink,
  inNode,
  inPython,
  linkWithSplink,
  type Run,
  runGroup,
  runMatch,
  runMatchCommand,
  type Saved,
  savePeople,
} from './runs.js';

/** The peer runs only if it is asked for. */
type Contest = [ours: Run, peer: () => Run];

const OVERLAP = 0.7;
const SHORT_RUNS = 5;
const STRUCTURE_ONLY = { hints: false };

const POT_SEARCH = { epsilons: [0.01, 0.02, 0.04], precisions: ['float32', 'float64'] };
/** On the passages a run takes minutes, so POT runs once, with the setting that is best there. */
const POT_ON_PASSAGES = { epsilons: [0.02], precisions: ['float64'], runs: 1 };

const counted = (count: number, what: string) => `${count.toLocaleString('en')} ${what}`;

function forPython([a, b]: Saved[]) {
  const rowOf = new Map(a.labels.map((label, row) => [label, row]));
  return { a: a.path, b: b.path, origins: b.labels.map((label) => rowOf.get(label)) };
}

/** POT pairs every item, so the right pairs are counted whatever their confidence. */
function matchAll(name: string, sides: Saved[], runs = 1, threads = 1): Run {
  const run = runMatch(counted(sides[0].labels.length, name), sides, { ...STRUCTURE_ONLY, threads }, runs);
  return { ...run, result: run.right };
}

function besidePot(name: string, texts: Aligned<string>, runs: number): Contest {
  const kernels = asKernels(texts, tfIdfKernel);
  return [matchAll(name, kernels, runs), () => inPython('pot', { kernels: forPython(kernels), runs, ...POT_SEARCH })];
}

const passageKernels = memoise((inputs: Inputs) => asKernels(inputs.passages(), tfIdfKernel));
const potOnPassages = memoise((inputs: Inputs) =>
  inPython('pot', { kernels: forPython(passageKernels(inputs)), ...POT_ON_PASSAGES }),
);

type Point = [number, number];

const ASSIGN_SIZE = 2_000;
/** The cost of pairing two random points of the unit square. Products are hard: every row wants the same columns. */
const COSTS: Record<string, (row: Point, col: Point, random: Random) => number> = {
  uniform: (_row, _col, random) => random(),
  distances: (row, col) => Math.hypot(row[0] - col[0], row[1] - col[1]),
  products: (row, col) => row[0] * col[0],
  'tied-uniform': (_row, _col, random) => Math.ceil(10 * random()),
  'tied-products': (row, col) => Math.ceil(10 * row[0] * col[0]),
};

function besideScipy(family: string): Contest {
  const random = generator(0);
  const [rows, cols] = range(2).map(() => range(ASSIGN_SIZE).map((): Point => [random(), random()]));
  const costs = Float64Array.from(rows.flatMap((row) => cols.map((col) => COSTS[family](row, col, random))));
  const request = { path: scratchFile(costs), runs: SHORT_RUNS };
  const { cost, ...run } = inNode('assign', request);
  const name = `\`assign\`, ${family}`;
  return [{ name, ...run, result: `total ${cost.toFixed(6)}` }, () => inPython('assign', request)];
}

/** NumPy takes as many steps as `'cks'` did. */
async function besideNumpy(inputs: Inputs, precision: string): Promise<Contest> {
  const kernels = await inputs.halves();
  const { report, right, ...run } = runMatch("`'cks'`, 320 halves", kernels, { method: 'cks' }, SHORT_RUNS);
  return [
    { ...run, result: `${right}, objective ${report.objective?.toFixed(3)}, gap ${report.gap?.toFixed(3)}` },
    () => inPython('admm', { kernels: forPython(kernels), steps: report.iterations, precision, runs: SHORT_RUNS }),
  ];
}

const twoTables = (inputs: Inputs, count: number, overlap = OVERLAP) => inputs.people().twoTables(count, overlap);

const matchPeople = (inputs: Inputs, count: number, threads = 1) =>
  runMatch(counted(count, 'people'), twoTables(inputs, count).map(savePeople), { threads });

const matchVerses = (inputs: Inputs, count: number) => runMatch(counted(count, 'verses'), inputs.verses(count));

const groupRows = (name: string, table: People) => runGroup(`\`group\`, ${counted(table.labels.length, name)}`, table);

const identical = (inputs: Inputs, count: number): People => ({
  records: Array(count).fill(inputs.people().withDuplicates(1).records[0]),
  labels: Array(count).fill(0),
});

const onTwoThreads = (run: (threads: number) => Run) =>
  [2, 1].map((threads) => {
    const timed = run(threads);
    return { ...timed, name: `${timed.name}, \`threads: ${threads}\`` };
  });

/** Of runs in order of size, the smaller and the larger for which the smaller is slowest by comparison. */
function steepestCliff(runs: Run[]): Run[] {
  const pairs = runs.flatMap((smaller, i) => runs.slice(i + 1).map((larger) => [smaller, larger]));
  return greatest(pairs, ([smaller, larger]) => smaller.seconds / larger.seconds) as Run[];
}

const LADDER = [50, 100, 200, 500, 1_000, 2_000, 5_000, 10_000, 20_000];

const unrelated = (what: string, sidesOf: (related: boolean) => Saved[]) =>
  [false, true].map((related) => {
    const sides = sidesOf(related);
    return runMatch(counted(sides[0].labels.length, `${related ? 'related' : 'unrelated'} ${what}`), sides);
  });

export const PEER_ROWS: Record<string, (inputs: Inputs) => Contest | Promise<Contest>> = {
  'splink-link': (inputs) => [matchPeople(inputs, 100_000), () => linkWithSplink(twoTables(inputs, 100_000))],
  'splink-group': (inputs) => {
    const table = inputs.people().withDuplicates(100_000);
    return [groupRows('rows', table), () => groupWithSplink(table, 'generated')];
  },
  'pot-europarl': (inputs) => besidePot('documents from kernels', inputs.europarl(), 9),
  'pot-chapters': (inputs) => besidePot('chapters from kernels', inputs.chapters(), 3),
  'pot-passages-kernels': (inputs) => [
    matchAll('passages from kernels', passageKernels(inputs)),
    () => potOnPassages(inputs),
  ],
  'pot-passages-text': (inputs) => [
    matchAll('passages from text', asDocuments(inputs.passages())),
    () => potOnPassages(inputs),
  ],
  ...Object.fromEntries(Object.keys(COSTS).map((family) => [`assign-${family}`, () => besideScipy(family)])),
  'cks-double': (inputs) => besideNumpy(inputs, 'float64'),
  'cks-single': (inputs) => besideNumpy(inputs, 'float32'),
};

export const GROWTH_ROWS: Record<string, (inputs: Inputs) => Run[]> = {
  million: (inputs) =>
    [1_000_000, 100_000].map((count) =>
      runMatchCommand(`\`cks match\`, ${counted(count, 'people')}`, twoTables(inputs, count)),
    ),

  'threads-people': (inputs) => onTwoThreads((threads) => matchPeople(inputs, 100_000, threads)),
  'threads-passages': (inputs) =>
    onTwoThreads((threads) => matchAll('passages from text', asDocuments(inputs.passages()), 3, threads)),

  'cliff-verses': (inputs) => [1_000, 1_001].map((count) => matchVerses(inputs, count)),
  'cliff-payments': (inputs) =>
    [500, 5_000].map((count) => runMatch(counted(count, 'payments'), inputs.payments(count))),
  'cliff-steepest-verses': (inputs) => steepestCliff(LADDER.map((count) => matchVerses(inputs, count))),
  'cliff-steepest-people': (inputs) => steepestCliff([...LADDER, 50_000].map((count) => matchPeople(inputs, count))),
  'unrelated-people': (inputs) =>
    unrelated('people', (related) => twoTables(inputs, 1_500, related ? OVERLAP : 0).map(savePeople)),
  'unrelated-words': (inputs) => unrelated('word vectors', (related) => inputs.words(1_000, related)),
  'unrelated-verses': (inputs) => unrelated('verses', (related) => inputs.verses(1_000, related)),
  identical: (inputs) =>
    [5_000, 500].map((count) => {
      const table = savePeople(identical(inputs, count));
      return runMatch(counted(count, 'identical rows'), [table, table]);
    }),

  'group-growth': (inputs) =>
    [100_000, 10_000].map((count) => groupRows('rows', inputs.people().withDuplicates(count))),
  'group-crowd': (inputs) =>
    [50_000, 5_000].map((count) =>
      groupRows('rows, a tenth in one group', inputs.people().withDuplicates(count, count / 10)),
    ),
  'group-identical': (inputs) => [50_000, 5_000].map((count) => groupRows('identical rows', identical(inputs, count))),
};
