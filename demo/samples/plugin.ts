import type { Plugin } from 'vite';
import type { Sample } from '../src/sample/types.ts';

const PREFIX = 'virtual:sample/';
const RESOLVED_PREFIX = `\0${PREFIX}`;

/** Serves each source as the module `virtual:sample/<name>`, so that nothing generated lands in the source tree. */
export function samplesPlugin(sources: Record<string, () => Sample>): Plugin {
  return {
    name: 'samples',
    resolveId: (id) => (id.startsWith(PREFIX) ? `\0${id}` : undefined),
    load(id) {
      if (!id.startsWith(RESOLVED_PREFIX)) return undefined;
      const name = id.slice(RESOLVED_PREFIX.length);
      const source = sources[name] ?? this.error(`No sample is named "${name}".`);
      return `export default ${JSON.stringify(source())};`;
    },
  };
}
