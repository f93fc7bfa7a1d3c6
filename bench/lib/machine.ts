import { availableParallelism, cpus, totalmem } from 'node:os';

/** The footnote of a table that holds timings. */
export function describeMachine(): string {
  const hardware = `${cpus()[0].model.trim()}, ${availableParallelism()} cores, ${Math.round(totalmem() / 2 ** 30)} GB`;
  return `Measured on ${hardware}, Node ${process.versions.node}.`;
}
