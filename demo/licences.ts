// One file of notices for the whole site: the package's own, and those of every npm package in any of its bundles.
import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import license, { type Dependency } from 'rollup-plugin-license';
import type { Plugin } from 'vite';

const FILE = 'third-party-licences.txt';

const sections = new Set<string>();

function describe({ name, version, license, author, licenseText, noticeText }: Dependency): string {
  const terms = licenseText ?? `By ${author?.name ?? 'its authors'}. See https://spdx.org/licenses/${license}`;
  return [`## ${name} ${version} (${license})`, terms.trim(), noticeText?.trim()].filter(Boolean).join('\n\n');
}

/** Vite's own list leaves out the workers, which are bundled apart. Each bundle needs one of these. */
export const collectLicences = () =>
  license({
    thirdParty: {
      multipleVersions: true,
      output: (bundled) => {
        for (const dependency of bundled) sections.add(describe(dependency));
      },
    },
  }) as Plugin;

const notices = () =>
  [readFileSync(new URL(`../dist/${FILE}`, import.meta.url)), ...[...sections].sort()].join('\n\n\n');

/** For the list of files to keep offline, which is made before this one is written. */
export function licencesEntry() {
  const text = notices();
  return { url: FILE, revision: createHash('sha256').update(text).digest('hex'), size: Buffer.byteLength(text) };
}

export const publishLicences = (): Plugin => ({
  name: 'publish-licences',
  configureServer({ middlewares }) {
    middlewares.use(`/${FILE}`, (_request, response) =>
      response.setHeader('content-type', 'text/plain').end(notices()),
    );
  },
  // The service worker is bundled last of all.
  closeBundle: {
    order: 'post',
    sequential: true,
    handler() {
      const { command, root, build } = this.environment.config;
      // With a byte-order mark, since a plain host names no encoding.
      if (command === 'build') writeFileSync(resolve(root, build.outDir, FILE), `\uFEFF${notices()}`);
    },
  },
});
