// Runs eigen.cpp on the TF-IDF kernels of real text. docs/speed.md describes it.
import { execFileSync } from 'node:child_process';
import { Command } from 'commander';
import { dataFolder } from './lib/data.js';
import { openInputs } from './speed/inputs.js';
import { publish, rounded } from './speed/page.js';

const PROGRAM = 'build/wasm/bench_eigen.cjs';

const CASES = [
  ['europarl', 96],
  ['europarl', 160],
  ['chapters', 96],
  ['chapters', 320],
  ['passages', 96],
  ['passages', 320],
] as const;

interface Trial {
  seconds: number;
  captured: number;
}

interface Outcome {
  ours: Trial;
  spectra: Trial & { basis: number; restarts: boolean };
  /** What the exact eigenvectors capture. */
  most: number;
}

const command = new Command('npm run bench:eigen --')
  .argument('<data folder>', 'holds europarl and bible')
  .option('--write', 'put the table into docs/speed.md')
  .showHelpAfterError()
  .parse();

const { kernels } = openInputs(dataFolder(command.args[0], ['europarl', 'bible']), Infinity);
const rows = CASES.map(([corpus, rank]) => {
  const { a, origins } = kernels(corpus);
  const output = execFileSync(process.execPath, [PROGRAM, a, String(rank)], { encoding: 'utf8' });
  const { ours, spectra, most }: Outcome = JSON.parse(output);
  const captured = (trial: Trial) => `${((100 * trial.captured) / most).toFixed(1)}%`;
  return {
    Items: origins.length,
    Rank: rank,
    'Ours, seconds': rounded(ours.seconds),
    'Ours, captured': captured(ours),
    'Spectra, seconds': rounded(spectra.seconds),
    'Spectra, captured': captured(spectra),
    "Spectra's setting": `ncv ${spectra.basis}, ${spectra.restarts ? 'tolerance 0.1' : 'no restart'}`,
    "Spectra's time over ours": rounded(spectra.seconds / ours.seconds),
  };
});
publish('eigen', { rows, targets: [] }, command.opts().write === true);
