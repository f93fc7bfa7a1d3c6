// Writes a match into the current folder as a workbook, a translation memory and a glossary, and reads two back.
import { readFile, writeFile } from 'node:fs/promises';
import { glossary, match } from 'convex-kernelized-sorting';
import { formatGlossary, formatTmx, formatWorkbook, parseGlossary, parsePairs } from 'convex-kernelized-sorting/files';
import { chinese, english } from './shopping-lists.mjs';

const numbered = ({ documents }) => documents.map((_, k) => String(k + 1).padStart(4, '0'));
const names = { a: numbered(english), b: numbered(chinese) };
const sets = { a: english, b: chinese };
const result = await match(english, chinese);

await writeFile('pairs.xlsx', await formatWorkbook(result, names));
await writeFile('memory.tmx', await formatTmx(result, names, { sets, languageA: 'en', languageB: 'zh' }));
await writeFile('terms.csv', await formatGlossary(await glossary(english, chinese, result)));

const open = async (path) => new Blob([await readFile(path)]);
const { known } = await parsePairs(await open('pairs.xlsx'), names);
const terms = await parseGlossary(await open('terms.csv'));
console.log(`read back ${known.length} pairs and ${terms.length} terms`);
