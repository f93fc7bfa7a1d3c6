import { createHash } from 'node:crypto';
import type { Plugin } from 'vite';
import type { Sample, SampleFile, SampleInfo } from '../src/sample/types.ts';

export interface SampleSource extends SampleInfo {
  pairs: { a: SampleFile; b: SampleFile }[];
}

const PREFIX = 'virtual:sample/';
const RESOLVED_PREFIX = `\0${PREFIX}`;

/** Serves each source as the module `virtual:sample/<name>`, so that nothing generated lands in the source tree. */
export function samplesPlugin(sources: Record<string, () => SampleSource>): Plugin {
  return {
    name: 'samples',
    resolveId: (id) => (id.startsWith(PREFIX) ? `\0${id}` : undefined),
    load(id) {
      if (!id.startsWith(RESOLVED_PREFIX)) return undefined;
      const name = id.slice(RESOLVED_PREFIX.length);
      const source = sources[name] ?? this.error(`No sample is named "${name}".`);
      return `export default ${JSON.stringify(shuffleSides(source()))};`;
    },
  };
}

function shuffleSides({ pairs, ...info }: SampleSource): Sample {
  const orderA = shuffled(pairs, 'a');
  const orderB = shuffled(pairs, 'b');
  return {
    ...info,
    a: orderA.map((pair) => pair.a),
    b: orderB.map((pair) => pair.b),
    answer: orderA.map((pair) => orderB.indexOf(pair)),
  };
}

/** Sorts by a hash of the position, which gives every build the same shuffle. */
function shuffled<T>(items: T[], salt: string): T[] {
  return items
    .map((item, index) => ({ item, key: createHash('sha256').update(`${salt}${index}`).digest() }))
    .sort((first, second) => first.key.compare(second.key))
    .map(({ item }) => item);
}
