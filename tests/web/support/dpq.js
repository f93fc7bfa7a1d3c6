// The benchmarks' measure of a layout, which is written in TypeScript.
import { tsImport } from 'tsx/esm/api';

export const { dpq16 } = await tsImport('../../../bench/lib/dpq.ts', import.meta.url);
