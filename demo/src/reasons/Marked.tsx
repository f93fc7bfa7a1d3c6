import { splitAtTerms } from './find-terms.ts';

export function Marked({ text, terms = [] }: { text: string; terms?: string[] }) {
  return <>{splitAtTerms(text, terms).map((piece, at) => (at % 2 === 1 ? <mark key={at}>{piece}</mark> : piece))}</>;
}
