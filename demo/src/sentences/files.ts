// The files that aligned sentences can be exported as.
import { formatLinks, formatLinksTmx } from 'convex-kernelized-sorting/files';
import { csvText } from '../export/csv.ts';
import type { ExportFile } from '../export/ExportButtons.tsx';
import { workbookBlob } from '../export/workbook.ts';
import type { Languages } from '../workspace/project.ts';
import type { SentenceReview } from './reviewing.ts';

/** The links as the table shows them. One that is confirmed is certain, and one that is unrated has no claim. */
const amended = ({ documents }: SentenceReview) =>
  documents.map(({ texts: { a, b, reliable }, lines }) => ({
    a,
    b,
    reliable,
    links: lines.map((line) => ({ a: line.a, b: line.b, confidence: line.known ? 1 : (line.confidence ?? 0) })),
  }));

/** Of texts that are unreliable, a memory takes the user's word alone. */
const vouchedFor = ({ documents }: SentenceReview) =>
  documents.map(({ texts: { a, b, reliable }, lines }) => ({
    a,
    b,
    reliable: reliable || lines.some(({ known }) => known),
    links: lines.map((line) => ({
      a: line.a,
      b: line.b,
      confidence: line.known ? 1 : reliable ? (line.confidence ?? 0) : 0,
    })),
  }));

export function sentenceFiles(review: SentenceReview, languages: Languages): ExportFile[] {
  const names = review.documents.map(({ texts: { ids } }) => ({ a: ids.a.name, b: ids.b.name }));
  const table = (format: 'csv' | 'json') => formatLinks({ documents: amended(review) }, { format, names });
  async function writeMemory() {
    const [a, b] = [languages.a.trim(), languages.b.trim()];
    if (!a || !b) throw new Error('Fill in both “Languages”, with codes such as en or pt-BR.');
    const options = { languageA: a, languageB: b, names };
    return new Blob([await formatLinksTmx({ documents: vouchedFor(review) }, options)], { type: 'application/xml' });
  }
  return [
    { label: 'Links as TMX', name: 'links.tmx', write: writeMemory },
    { label: 'Links as CSV', name: 'links.csv', write: async () => csvText(await table('csv')) },
    {
      label: 'Links as Excel',
      name: 'links.xlsx',
      write: () => workbookBlob('links', { documents: amended(review) }, { names }),
    },
    {
      label: 'Links as JSON',
      name: 'links.json',
      write: async () => new Blob([await table('json')], { type: 'application/json' }),
    },
  ];
}
