// Files that come with a set's documents and are not among them: a saved page's pictures, and a table that lists them.
import { formatOf } from './common/formats.js';
import type { Source } from './common/source.js';
import type { Skipped } from './common/types.js';
import type { NamedContents } from './read-file.js';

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

/** The tables that describe the documents beside them, by their names, their lengths and their first rows. */
export function findIndexes(read: NamedContents[]): NamedContents[] {
  const documents = read.filter(({ kind, table }) => kind === 'documents' && !table);
  if (documents.length === read.length) return [];
  const files = new Set(documents.map(({ name }) => comparable(name)));
  const stems = new Set(Array.from(files, stemOf));
  return read.filter(({ name, items, table }) => {
    if (!table) return false;
    // A bare "1" may be any table's id, and metadata.csv the data itself, so these count only if the lengths agree.
    const isAsLong =
      documents.length > 1 && items.length <= 2 * documents.length && documents.length <= 2 * items.length;
    const namesFile = (cell: string) => files.has(comparable(cell)) || (isAsLong && stems.has(comparable(cell)));
    const naming = table.preview.filter((row) => row.some(namesFile));
    return (isAsLong && INDEX_NAME.test(name)) || 2 * naming.length > table.preview.length;
  });
}
