// What people write where a cell is missing.
import type { Written } from './written.js';

const WORDS = [
  'n[./]? ?a\\.?|n[./]d\\.?|k\\. ?a\\.?|nan|nat|null|\\\\n|nil|none|undefined|missing|empty|blank|tb[acd]',
  'unknown|not (?:available|applicable|known|given|provided|specified)|no data',
  'unbekannt|inconnue?|desconocid[oa]|desconhecid[oa]|sconosciut[oa]|onbekend|неизвестно|нет данных|不明|未知',
  '#(?:n/a|nv|value!|ref!|div/0!|name\\?|num!|null!)',
].join('|');
const NO_DATE = '0000[-/.]00[-/.]00(?:[ T]00:00(?::00)?)?|00[-/.]00[-/.]0000';
const PLACEHOLDER = new RegExp(`^(?:[(<[]?(?:${WORDS})[)>\\]]?|[-–—−?._]+|${NO_DATE})$`, 'i');
const LONGEST = 20;
/** So written, these are people. */
const NAMES = ['Na', 'Nan', 'Nat', 'Nil', 'Blank'];
/** A placeholder of one of these shapes is a value where the other cells have it too: NA is Namibia, - a sign. */
const SHORT_VALUES = [/^[a-z]{2}$/i, /^[A-Z]{3}$/, /^[^\p{L}\p{N}]$/u];
const LEAST_SHARE = 0.8;

/** Which of a column's distinct cells stand for no value. */
export function findPlaceholders(cells: Written[]): number[] {
  const found: number[] = [];
  for (let number = 0; number < cells.length; number++) {
    const cell = cells[number];
    if (typeof cell !== 'string' || cell.length > LONGEST) continue;
    if (PLACEHOLDER.test(cell) && !NAMES.includes(cell)) found.push(number);
  }
  if (found.length === 0 || found.length === cells.length) return found;
  const usualShapes = SHORT_VALUES.filter((shape) => {
    const fits = (cell: Written) => typeof cell === 'string' && shape.test(cell);
    const others = cells.filter(fits).length - found.filter((number) => fits(cells[number])).length;
    return others >= LEAST_SHARE * (cells.length - found.length);
  });
  return found.filter((number) => !usualShapes.some((shape) => shape.test(cells[number] as string)));
}
