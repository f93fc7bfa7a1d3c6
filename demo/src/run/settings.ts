import type { MatchOptions, ObjectSet, Similarity } from 'convex-kernelized-sorting';
import type { Pairing } from '../pairing.ts';
import type { Problem } from '../problem.ts';

export interface Method {
  name: NonNullable<MatchOptions['method']>;
  label: string;
  takesHints?: boolean;
  takesDecisions?: boolean;
  takesPairing?: boolean;
}

/** The first is the default. */
export const METHODS: [Method, ...Method[]] = [
  { name: 'auto', label: 'CKS with refinement', takesHints: true, takesDecisions: true, takesPairing: true },
  { name: 'cks', label: 'CKS as in the paper', takesDecisions: true },
  { name: 'ks', label: 'Kernelized Sorting' },
  { name: 'ks-p', label: 'Kernelized Sorting, p-smooth' },
  { name: 'lsom', label: 'Least-squares object matching' },
  { name: 'manifold', label: 'Manifold alignment' },
  { name: 'cca', label: 'Canonical correlation' },
  { name: 'length', label: 'Length (documents only)' },
];

export interface Settings {
  method: Method['name'];
  similarity: NonNullable<Similarity['similarity']>;
  pairing: Pairing;
  hints: boolean;
  /** Whether an item stays unmatched when it more likely has no partner than any. */
  dropDoubtful: boolean;
}

export const KERNELS = [
  { value: 'auto', label: 'Automatic' },
  { value: 'linear', label: 'Linear' },
  { value: 'cosine', label: 'Cosine' },
  { value: 'gaussian', label: 'Gaussian' },
] as const;

export const PAIRINGS = [
  { value: 'one-to-one', label: 'One to one' },
  { value: 'many-to-one', label: 'Many of A to one of B' },
  { value: 'one-to-many', label: 'One of A to many of B' },
] as const;

export const [DEFAULT_METHOD] = METHODS;

export const DEFAULT_SETTINGS: Settings = {
  method: DEFAULT_METHOD.name,
  similarity: 'auto',
  pairing: 'one-to-one',
  hints: true,
  dropDoubtful: true,
};

export const methodOf = ({ method }: Pick<Settings, 'method'>) => METHODS.find(({ name }) => name === method) as Method;

export const takesKernel = ({ name }: Method) => name !== 'length';

/** The settings, with those that the method cannot use switched off. The others wait for a method that can. */
export function inForce(settings: Settings): Settings {
  const method = methodOf(settings);
  return {
    ...settings,
    similarity: takesKernel(method) ? settings.similarity : 'auto',
    pairing: method.takesPairing ? settings.pairing : 'one-to-one',
    hints: settings.hints && Boolean(method.takesHints),
    // The other methods are here to be compared, by the pairs that they make.
    dropDoubtful: settings.dropDoubtful && method === DEFAULT_METHOD,
  };
}

/** Names every setting that shapes a result, so equal descriptions mean equal results. */
export function describeSettings(settings: Settings): string {
  const { similarity, pairing, hints, dropDoubtful } = inForce(settings);
  return [
    methodOf(settings).label,
    `${KERNELS.find(({ value }) => value === similarity)?.label} kernel`,
    PAIRINGS.find(({ value }) => value === pairing)?.label,
    hints ? 'With hints' : 'No hints',
    ...(dropDoubtful ? [] : ['As many pairs as possible']),
  ].join(' · ');
}

export function matchOptions(settings: Settings): MatchOptions {
  const { method, pairing, hints, dropDoubtful } = inForce(settings);
  return {
    method,
    pairing: methodOf(settings).takesPairing ? pairing : undefined,
    hints,
    unmatched: dropDoubtful ? 'likely' : 'fewest',
  };
}

/** Matrices, records and graphs leave no kernel to choose. */
export function withKernel(set: ObjectSet, settings: Settings): ObjectSet {
  const hasChoice = 'documents' in set || 'images' in set || 'vectors' in set;
  return hasChoice && takesKernel(methodOf(settings)) ? { ...set, similarity: settings.similarity } : set;
}

/** What the package would refuse, in the page's own words. */
export function checkSettings({ method, similarity }: Settings, { a, b }: Problem): void {
  const sets = [a.set, b.set];
  if (method === 'length' && !sets.every((set) => 'documents' in set)) {
    throw new Error('Matching by length is for documents only. Choose another method under Options.');
  }
  const hasCoordinates = sets.some((set) => 'images' in set || 'vectors' in set);
  if (method === 'manifold' && similarity === 'gaussian' && hasCoordinates) {
    throw new Error('Manifold alignment takes no Gaussian kernel on images or vectors. Choose another under Options.');
  }
}
