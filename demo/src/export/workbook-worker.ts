// Writing a large workbook takes a second without a pause, so it is done off the page.
import { formatGroupsWorkbook, formatLinksWorkbook, formatWorkbook } from 'convex-kernelized-sorting/files';
import { errorMessage } from '../format.ts';

const WRITERS = { pairs: formatWorkbook, groups: formatGroupsWorkbook, links: formatLinksWorkbook };

export type Writers = typeof WRITERS;

self.onmessage = ({ data: { kind, request } }: MessageEvent<{ kind: keyof Writers; request: unknown[] }>) =>
  (WRITERS[kind] as (...request: unknown[]) => Promise<Uint8Array>)(...request).then(
    (bytes) => postMessage({ bytes }),
    (error) => postMessage({ refusal: errorMessage(error) }),
  );
