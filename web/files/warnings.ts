// What was read, but perhaps not rightly.

import { formatOf } from './common/formats.js';
import { oneOfMany, quote } from './common/problems.js';
import type { Source } from './common/source.js';
import type { ReadResult } from './common/types.js';
import { hasRightToLeft } from './documents/pdf-lines.js';
import type { NamedContents } from './read-file.js';

const isRightToLeftPdf = (file: NamedContents) =>
  formatOf(file.name) === 'pdf' && file.kind === 'documents' && file.items.some(({ value }) => hasRightToLeft(value));

/** Such as "Elsby" and "elsby.", which may be one node or two. */
function findNearTwins({ names, set, tables }: ReadResult): { name: string }[] {
  const firstOf = new Map<string, string>();
  return ('graph' in set ? names : []).flatMap((name) => {
    const key = name.normalize('NFKC').toLowerCase().replace(/\.$/, '');
    const first = firstOf.get(key);
    if (first === undefined) firstOf.set(key, name);
    return first === undefined ? [] : [{ name: `${tables?.[0].name}: ${quote(first)} and ${quote(name)}` }];
  });
}

export function withWarnings(result: ReadResult, sources: Source[], files: NamedContents[]): ReadResult {
  const doubts = [
    {
      code: 'name-encoding',
      about: sources.filter(({ isNameGuessed }) => isNameGuessed),
      reason:
        'The archive does not say how its names are encoded, so they were read as Western (code page 437). ' +
        'If they look wrong, set the name encoding, as to shift_jis, gbk or ibm866.',
    },
    {
      code: 'right-to-left',
      about: files.filter(isRightToLeftPdf),
      reason:
        'A PDF does not store the order of right-to-left text such as Arabic or Hebrew, so it was rebuilt from the ' +
        'page and may be garbled. Check it, or use the .docx or .txt that the PDF was made from.',
    },
    {
      code: 'may-be-graph',
      about: files.filter((file) => 'mayBeGraph' in file && file.mayBeGraph),
      reason: 'Two of its columns share their values. If its rows are edges, read it as a graph (--as graph).',
    },
    {
      code: 'similar-nodes',
      about: findNearTwins(result),
      reason: 'These are read as two nodes. If they are one, spell them alike.',
    },
  ];
  const warnings = doubts
    .filter(({ about }) => about.length > 0)
    .map(({ code, about, reason }) => ({ code, message: `${oneOfMany(about[0].name, about.length)}: ${reason}` }));
  return warnings.length > 0 ? { ...result, warnings } : result;
}
