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
  method: Method;
  similarity: NonNullable<Similarity['similarity']>;
  pairing: Pairing;
  hints: boolean;
  dropDoubtful: boolean;
}

export const DEFAULT_SETTINGS: Settings = {
  method: METHODS[0],
  similarity: 'auto',
  pairing: 'one-to-one',
  hints: true,
  dropDoubtful: false,
};

export const pairingOf = ({ method, pairing }: Settings): Pairing => (method.takesPairing ? pairing : 'one-to-one');

export function matchOptions({ method, pairing, hints, dropDoubtful }: Settings): MatchOptions {
  return {
    method: method.name,
    pairing: method.takesPairing ? pairing : undefined,
    hints: hints && Boolean(method.takesHints),
    minConfidence: dropDoubtful ? 0.5 : 0,
  };
}

export const takesKernel = ({ name }: Method) => name !== 'length';

/** Matrices, records and graphs leave no kernel to choose. */
export function withKernel(set: ObjectSet, { method, similarity }: Settings): ObjectSet {
  const hasChoice = 'documents' in set || 'images' in set || 'vectors' in set;
  return hasChoice && takesKernel(method) ? { ...set, similarity } : set;
}

/** What the package would refuse, in the page's own words. */
export function checkSettings({ method, similarity }: Settings, { a, b }: Problem): void {
  const sets = [a.set, b.set];
  if (method.name === 'length' && !sets.every((set) => 'documents' in set)) {
    throw new Error('Matching by length is for documents only. Choose another method under Options.');
  }
  const hasCoordinates = sets.some((set) => 'images' in set || 'vectors' in set);
  if (method.name === 'manifold' && similarity === 'gaussian' && hasCoordinates) {
    throw new Error('Manifold alignment takes no Gaussian kernel on images or vectors. Choose another under Options.');
  }
}
