import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';
import { chromium as playwright } from 'playwright-core';
import { requireFromDemo } from './site.js';

/** `skip` is a reason, or false. Under CI nothing is skipped, so a missing program fails its tests. */
function program(name, variable, commands, launch) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const executablePath =
    process.env[variable] ||
    commands.flatMap((command) => folders.map((folder) => join(folder, command))).find(existsSync);
  const notFound = `${name} was not found: put it on PATH, or set ${variable} to its executable`;
  return {
    skip: !executablePath && process.env.CI !== 'true' && notFound,
    async launch(...args) {
      if (!executablePath) throw new Error(notFound);
      return launch(executablePath, ...args);
    },
  };
}

const CHROMIUM = ['Chromium', 'CHROMIUM_PATH', ['chromium', 'chromium-browser', 'google-chrome']];
const CHROMIUM_FLAGS = ['--disable-gpu', '--disable-quic', '--no-sandbox'];

export const chromium = program(...CHROMIUM, (executablePath) =>
  playwright.launch({ executablePath, args: CHROMIUM_FLAGS }),
);

const puppeteer = (options) => (executablePath) =>
  requireFromDemo('puppeteer-core').launch({ executablePath, ...options });

/** Playwright drives only its own build of Firefox. Puppeteer drives the one that people have, and Chromium alike. */
export const bothBrowsers = {
  Chromium: program(...CHROMIUM, puppeteer({ args: CHROMIUM_FLAGS })),
  Firefox: program('Firefox', 'FIREFOX_PATH', ['firefox-esr', 'firefox'], puppeteer({ browser: 'firefox' })),
};

export const libreOffice = program('LibreOffice', 'SOFFICE_PATH', ['soffice', 'libreoffice'], (executablePath, args) =>
  promisify(execFile)(executablePath, ['--headless', ...args]),
);
