import { readFile } from 'node:fs/promises';
import { findPartners } from './find-partners.js';
import { readArchive } from './read-archive.js';

console.log(await findPartners());
console.log(await readArchive(await readFile('public/documents.zip')));
