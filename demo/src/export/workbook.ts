import type { Writers } from './workbook-worker.ts';

const TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';

export function workbookBlob<Kind extends keyof Writers>(
  kind: Kind,
  ...request: Parameters<Writers[Kind]>
): Promise<Blob> {
  const worker = new Worker(new URL('./workbook-worker.ts', import.meta.url), { type: 'module' });
  return new Promise<Blob>((resolve, reject) => {
    worker.onmessage = ({ data: { bytes, refusal } }) =>
      bytes ? resolve(new Blob([bytes], { type: TYPE })) : reject(new Error(refusal));
    worker.onerror = () => reject(new Error('Its writer did not load. Check the connection, and reload.'));
    worker.postMessage({ kind, request });
  }).finally(() => worker.terminate());
}
