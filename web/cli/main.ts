#!/usr/bin/env node
import { createRequire } from 'node:module';
import { Command, CommanderError } from 'commander';
import { CksError } from '../common/error.js';
import { alignCommand } from './align.js';
import { groupCommand } from './group.js';
import { layoutCommand } from './layout.js';
import { matchCommand } from './match.js';
import { printable, tell } from './terminal.js';
import { print } from './write.js';

const { version } = createRequire(import.meta.url)('../package.json');

/** The help or the version, held back so that a failure to print it is reported like any other. */
let answer = '';

const program = new Command('cks')
  .description(
    'Pair up two sets of documents, images or vectors with no similarity measure between them, or lay out one set.',
  )
  .version(version)
  .configureOutput({
    writeOut(text) {
      answer += text;
    },
    outputError: (text, write) => write(text.split('\n').map(printable).join('\n')),
  })
  .exitOverride()
  .showHelpAfterError('Add --help to see the options.');

for (const command of [matchCommand(), groupCommand(), alignCommand(), layoutCommand()])
  program.addCommand(command.copyInheritedSettings(program));

// Some decoders log their complaints, and standard output is for the result alone.
console.log = console.error;
// Remarks that cannot be shown are no reason to lose the result.
process.stderr.on('error', () => {});

try {
  await program.parseAsync().catch((error) => {
    if (!(error instanceof CommanderError)) throw error;
    process.exitCode = error.exitCode;
  });
  if (answer) await print(answer);
} catch (error) {
  if (!(error instanceof CksError)) throw error;
  tell(`error: ${error.message}`);
  process.exitCode = 1;
}
