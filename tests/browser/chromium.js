import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome'];
const NOT_FOUND = 'Chromium was not found: put it on PATH, or set CHROMIUM_PATH to its executable';

const executablePath =
  process.env.CHROMIUM_PATH ||
  COMMANDS.flatMap((command) => (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, command))).find(
    existsSync,
  );

/** The reason to skip browser tests, or false. Under CI they are never skipped, so a missing browser fails them. */
export const skipReason = !executablePath && process.env.CI !== 'true' && NOT_FOUND;

export async function launchChromium() {
  if (!executablePath) throw new Error(NOT_FOUND);
  return chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
}
