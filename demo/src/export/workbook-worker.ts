// Writing a large workbook takes a second without a pause, so it is done off the page.
import { formatWorkbook } from 'convex-kernelized-sorting/files';
import { errorMessage } from '../format.ts';

self.onmessage = ({ data }: MessageEvent<Parameters<typeof formatWorkbook>>) =>
  formatWorkbook(...data).then(
    (bytes) => postMessage({ bytes }),
    (error) => postMessage({ refusal: errorMessage(error) }),
  );
