// Files that come with a set's documents and are not among them: a saved page's pictures, and a table that lists them.
import { formatOf } from './common/formats.js';
import type { Source } from './common/source.js';
import type { Skipped } from './common/types.js';

/** What browsers and Word add to a page's name for its folder, in the languages that Windows recognises and on a Mac. */
const FOLDER_ENDINGS =
  '_files .files .fld -Dateien _fichiers _bestanden _file _archivos _arquivos _ficheiros -filer _filer _tiedostot ' +
  '_pliki _soubory _elemei _dosyalar _datoteke _fitxers _failid _fails _bylos _fajlovi _fitxategiak';
const PAGE_FOLDER = new RegExp(`(?:${FOLDER_ENDINGS.replaceAll('.', '\\.').replaceAll(' ', '|')})/`, 'g');

const INDEX_NAME = /(^|\/)_?(index|metadata|manifest)\.\w+$/i;

const baseOf = (path: string) => path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
const stemOf = (path: string) => path.replace(/\.[^./]*$/, '');
const comparable = (name: string) => baseOf(name.trim()).normalize().toLowerCase();

export function withoutPageFolders(sources: Source[]): { sources: Source[]; skipped: Skipped[] } {
  const pages = new Set(sources.filter(({ name }) => formatOf(name) === 'html').map(({ name }) => stemOf(name)));
  const folders = new Set<string>();
  const kept = sources.filter(({ name }) => {
    const ending = Array.from(name.matchAll(PAGE_FOLDER)).find(({ index }) => pages.has(name.slice(0, index)));
    if (ending) folders.add(name.slice(0, ending.index + ending[0].length - 1));
    return !ending;
  });
  const message = 'It holds the parts of a saved page. To use its pictures, say that the set holds images.';
  return { sources: kept, skipped: Array.from(folders, (name) => ({ name, code: 'companion', message })) };
}

/** Gives a test of whether a table describes `documents`, from its name, its number of rows and its first rows. */
export function indexTest(documents: string[]): (name: string, rowCount: number, rows: string[][]) => boolean {
  const files = new Set(documents.map(comparable));
  const stems = new Set(Array.from(files, stemOf));
  return (name, rowCount, rows) => {
    // A bare "1" may be any table's id, and metadata.csv the data itself, so these count only if the lengths agree.
    const isAsLong = documents.length > 1 && rowCount <= 2 * documents.length && documents.length <= 2 * rowCount;
    const namesFile = (cell: string) => files.has(comparable(cell)) || (isAsLong && stems.has(comparable(cell)));
    return (isAsLong && INDEX_NAME.test(name)) || 2 * rows.filter((row) => row.some(namesFile)).length > rows.length;
  };
}

export const skippedIndex = (name: string): Skipped => ({
  name,
  code: 'companion',
  message: 'It lists the other files. To match its rows, read it by itself.',
});
