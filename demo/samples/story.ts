import { readFileSync } from 'node:fs';
import type { Sample } from '../src/sample/types.ts';

const setOf = (name: string) => [{ name, content: readFileSync(new URL(name, import.meta.url), 'utf8') }];

export function story(): Sample {
  return {
    description: 'An invented story and a free translation, which joins, splits and drops a few sentences.',
    reading: { as: 'documents' },
    languages: { a: 'en', b: 'fr' },
    sets: [setOf('ferry.en.txt'), setOf('ferry.fr.txt')],
  };
}
