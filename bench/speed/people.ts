// Invented people, at any number. Each cell is drawn by itself from a real table's column, so common names stay common.
import { range, shuffler } from 'd3-array';
import type { Random } from '../lib/random.js';

export type Person = Record<string, string>;

/** Rows with the same label are the same person. */
export interface People {
  records: Person[];
  labels: number[];
}

const DRAWN_COLUMNS = ['given_name', 'surname', 'address_1', 'suburb', 'postcode'];
const BIRTHS = { first: Date.UTC(1930, 0, 1), days: 27_000 };
const DAY_MS = 86_400_000;
/** The chances that a cell of a copy is empty, and that it has lost its third letter. Dates lose no letter. */
const SLIPS = { empty: 0.05, letter: 0.15 };
/** In a table with duplicates, the numbers of copies that a person may have, each as likely as the next. */
const COPIES = [0, 0, 0, 0, 0, 0, 1, 1, 2, 3];

export function peopleMaker(pool: Person[], random: Random) {
  const pick = <T>(choices: T[]) => choices[Math.floor(random() * choices.length)];

  function invent(): Person {
    const born = new Date(BIRTHS.first + DAY_MS * Math.floor(random() * BIRTHS.days)).toISOString().slice(0, 10);
    return { ...Object.fromEntries(DRAWN_COLUMNS.map((column) => [column, pick(pool)[column]])), born };
  }

  function miscopy(person: Person): Person {
    const cells = Object.entries(person).map(([column, cell]) => {
      const fate = random();
      if (fate < SLIPS.empty) return [column, ''];
      return [column, fate < SLIPS.empty + SLIPS.letter && column !== 'born' ? cell.slice(0, 2) + cell.slice(3) : cell];
    });
    return Object.fromEntries(cells);
  }

  return {
    /** Two tables of `count` rows. The share `overlap` of the second is miscopied from the first. */
    twoTables(count: number, overlap: number): [People, People] {
      const offset = Math.round((1 - overlap) * count);
      const everyone = range(offset + count).map(invent);
      const labels = shuffler(random)(range(offset, offset + count));
      return [
        { records: everyone.slice(0, count), labels: range(count) },
        { records: labels.map((label) => miscopy(everyone[label])), labels },
      ];
    },

    /** One table of `count` rows, in which one person has `crowd` rows. */
    withDuplicates(count: number, crowd = 1): People {
      const rows: { record: Person; label: number }[] = [];
      for (let label = 0; rows.length < count; label++) {
        const record = invent();
        rows.push({ record, label });
        const copies = label === 0 ? crowd - 1 : pick(COPIES);
        for (let copy = 0; copy < copies; copy++) rows.push({ record: miscopy(record), label });
      }
      const shuffled = shuffler(random)(rows.slice(0, count));
      return { records: shuffled.map((row) => row.record), labels: shuffled.map((row) => row.label) };
    },
  };
}
