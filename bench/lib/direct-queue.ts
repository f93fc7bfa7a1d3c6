// Stands in for the package's queue in the bundle that core.ts makes: a job runs at once, on one thread.
import type { MatchOptions } from '../../web/common/types.js';
import { instantiateCore } from '../../web/worker/core.js';
import { perform } from '../../web/worker/perform.js';

type Core = Parameters<typeof perform>[0];
type Job = Parameters<typeof perform>[1];

let core: Core;

export async function start(module: WebAssembly.Module): Promise<Core> {
  core = await instantiateCore(module);
  core.setThreadCount(1);
  return core;
}

const countThreads = () => 1;

export const runJob = async (job: Job, { onProgress }: Pick<MatchOptions, 'onProgress'> = {}) =>
  perform(core, job, (stage, fraction) => onProgress?.({ stage, fraction }), countThreads);
