import type { formatWorkbook } from 'convex-kernelized-sorting/files';

const TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';

export function workbookBlob(...request: Parameters<typeof formatWorkbook>): Promise<Blob> {
  const worker = new Worker(new URL('./workbook-worker.ts', import.meta.url), { type: 'module' });
  return new Promise<Blob>((resolve, reject) => {
    worker.onmessage = ({ data: { bytes, refusal } }) =>
      bytes ? resolve(new Blob([bytes], { type: TYPE })) : reject(new Error(refusal));
    worker.onerror = () => reject(new Error('Its writer did not load. Check the connection, and reload.'));
    worker.postMessage(request);
  }).finally(() => worker.terminate());
}
