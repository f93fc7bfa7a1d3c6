import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { fileURLToPath, pathToFileURL } from 'node:url';
import GithubSlugger from 'github-slugger';
import { PAGES, ROOT, tokensOf } from './manual.js';

const plainText = ({ tokens, text }) => (tokens ? tokens.map(plainText).join('') : text);

function anchorsOf(path) {
  const slugger = new GithubSlugger();
  return tokensOf(path, 'heading').map((heading) => `#${slugger.slug(plainText(heading))}`);
}

function resolves(url) {
  const path = fileURLToPath(url);
  if (!existsSync(path)) return false;
  return !url.hash || !path.endsWith('.md') || anchorsOf(path).includes(decodeURIComponent(url.hash));
}

for (const page of PAGES) {
  test(`the relative links of ${page} lead to files and headings that exist`, () => {
    const path = join(ROOT, page);
    const broken = tokensOf(path, 'link', 'image')
      .map(({ href }) => href)
      .filter((href) => !URL.canParse(href) && !resolves(new URL(href, pathToFileURL(path))));
    assert.deepEqual(broken, []);
  });
}
