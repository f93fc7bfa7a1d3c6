import type { MatchOptions, ObjectSet, Similarity } from 'convex-kernelized-sorting';

export interface Method {
  name: NonNullable<MatchOptions['method']>;
  label: string;
  takesHints: boolean;
}

/** The first is the default. */
export const METHODS: [Method, ...Method[]] = [
  { name: 'auto', label: 'CKS with refinement', takesHints: true },
  { name: 'cks', label: 'CKS as in the paper', takesHints: false },
];

export interface Settings {
  method: Method;
  similarity: NonNullable<Similarity['similarity']>;
  hints: boolean;
  dropDoubtful: boolean;
}

export const DEFAULT_SETTINGS: Settings = { method: METHODS[0], similarity: 'auto', hints: true, dropDoubtful: false };

export function matchOptions({ method, hints, dropDoubtful }: Settings): MatchOptions {
  return { method: method.name, hints: hints && method.takesHints, minConfidence: dropDoubtful ? 0.5 : 0 };
}

/** A matrix of similarities or distances leaves no kernel to choose. */
export function withKernel(set: ObjectSet, { similarity }: Settings): ObjectSet {
  return 'kernel' in set || 'distances' in set ? set : { ...set, similarity };
}
