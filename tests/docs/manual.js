import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { marked } from 'marked';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

const docs = readdirSync(join(ROOT, 'docs')).filter((name) => name.endsWith('.md'));

/** Relative to ROOT. */
export const PAGES = ['README.md', 'CHANGELOG.md', ...docs.map((name) => `docs/${name}`)];

/** A Markdown file's tokens of the given types, at any depth. */
export function tokensOf(path, ...types) {
  const found = [];
  marked.walkTokens(marked.lexer(readFileSync(path, 'utf8')), (token) => {
    if (types.includes(token.type)) found.push(token);
  });
  return found;
}

/** The texts of a page's code blocks in one language. */
export const blocksOf = (page, language) =>
  tokensOf(join(ROOT, page), 'code')
    .filter(({ lang }) => lang === language)
    .map(({ text }) => text);
