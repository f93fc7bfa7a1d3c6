#!/usr/bin/env node
import { createRequire } from 'node:module';
import { Command } from 'commander';
import { CksError } from '../common/error.js';
import { layoutCommand } from './layout.js';
import { matchCommand } from './match.js';
import { printable, tell } from './terminal.js';

const { version } = createRequire(import.meta.url)('../package.json');

/** The library's `options.minConfidence` is the command's `--min-confidence`. */
function inTermsOfFlags({ code, message }: CksError): string {
  if (code !== 'invalid-option') return message;
  return message.replace(/options\.(\w+)/, (_, name: string) => `--${name.replace(/[A-Z]/g, '-$&').toLowerCase()}`);
}

const program = new Command('cks')
  .description(
    'Pair up two sets of documents, images or vectors with no similarity measure between them, or lay out one set.',
  )
  .version(version)
  .configureOutput({ outputError: (text, write) => write(text.split('\n').map(printable).join('\n')) })
  .showHelpAfterError('Add --help to see the options.');

for (const command of [matchCommand(), layoutCommand()]) program.addCommand(command.copyInheritedSettings(program));

// A reader such as `head` may close the pipe early.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof CksError)) throw error;
  tell(`error: ${inTermsOfFlags(error)}`);
  process.exitCode = 1;
}
