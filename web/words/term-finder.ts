// Finds a glossary's terms in texts. A term may be a phrase, and in a script without spaces any run of characters.
import { hasUnspaced, isUnspaced, keyOf } from './runs.js';

const RUN = /[\p{L}\p{M}\p{N}]{1,1000}|\p{Emoji_Presentation}/gu;
/** A word that is in no term counts as a term's word of at least this many letters, if it only adds a short ending. */
const SHORTEST_STEM = 4;
const LONGEST_ENDING = 4;

/** A tree of the terms, unit by unit. */
interface Branch {
  next?: Map<string, Branch>;
  term?: string;
}

/** Gives a function from a text to the terms that it holds, as they were given. */
export function termFinder(terms: string[]): (text: string) => string[] {
  const root: Branch = {};
  const known = new Set<string>();
  const twins = new Map<string, Set<string>>();
  for (const term of terms) {
    let branch = root;
    for (const unit of unitsOf(term)) {
      known.add(unit);
      branch.next ??= new Map();
      if (!branch.next.has(unit)) branch.next.set(unit, {});
      branch = branch.next.get(unit) as Branch;
    }
    branch.term ??= term;
    twins.set(branch.term, (twins.get(branch.term) ?? new Set<string>()).add(term));
  }
  return (text) => {
    const units = unitsOf(text).map((unit) => withoutEnding(unit, known));
    const found = new Set<string>();
    for (let start = 0; start < units.length; start++) {
      let branch = root.next?.get(units[start]);
      for (let end = start + 1; branch; branch = branch.next?.get(units[end++])) {
        if (branch.term !== undefined) found.add(branch.term);
      }
    }
    return [...found].flatMap((term) => [...(twins.get(term) as Set<string>)]);
  };
}

/** Words, and the single characters of scripts without spaces. Hangul is taken apart, so that its stems have letters. */
function unitsOf(text: string): string[] {
  const units: string[] = [];
  const addWord = (word: string) => word && units.push(word.normalize('NFD'));
  for (const run of keyOf(text).match(RUN) ?? []) {
    if (!hasUnspaced(run)) {
      addWord(run);
      continue;
    }
    let word = '';
    for (const character of run) {
      if (isUnspaced(character)) {
        addWord(word);
        units.push(character);
        word = '';
      } else word += character;
    }
    addWord(word);
  }
  return units;
}

function withoutEnding(word: string, known: Set<string>): string {
  const shortest = Math.max(SHORTEST_STEM, word.length - LONGEST_ENDING);
  for (let length = word.length; length >= shortest; length--) {
    if (known.has(word.slice(0, length))) return /\p{N}/u.test(word) ? word : word.slice(0, length);
  }
  return word;
}
