// Sets of files with a planted pairing. Each maker returns the two sides, and `answer`: A's names mapped to B's.
import { range } from 'd3-array';
import sharp from 'sharp';
import { folderOf } from '../files/support/make.js';

function seededIntegers(seed) {
  let state = seed;
  return (limit) => {
    state = (state * 48271) % 2147483647;
    return state % limit;
  };
}

export const textFile = (name, text) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });

export const csvFile = (name, rows) => textFile(name, rows.map((row) => row.join()).join('\n'));

export const contentsOf = (files) => Object.fromEntries(files.map(({ name, buffer }) => [name, buffer]));

export const asFolder = (context, files) => folderOf(context, contentsOf(files));

export function shuffled(items) {
  const random = seededIntegers(7);
  const remaining = [...items];
  return items.map(() => remaining.splice(random(remaining.length), 1)[0]);
}

/** Shuffles side B before naming it, so that neither order nor names give the pairing away. */
function plant(pairs, extension, mimeType) {
  const mixed = shuffled(pairs);
  const a = pairs.map(([buffer], index) => ({ name: `a${index}.${extension}`, mimeType, buffer }));
  const b = mixed.map(([, buffer], index) => ({ name: `b${index}.${extension}`, mimeType, buffer }));
  const answer = Object.fromEntries(pairs.map((pair, index) => [a[index].name, b[mixed.indexOf(pair)].name]));
  return { a, b, answer };
}

const ALPHABETS = ['aeikmnorst', 'бвгджзлпфя'];

export const translate = (text) => text.replace(/\S/g, (letter) => ALPHABETS[1][ALPHABETS[0].indexOf(letter)]);

/** Documents, and their word-for-word translations into another alphabet. */
export function translatedDocuments(count) {
  const random = seededIntegers(1);
  const spell = (word, alphabet) => [...String(word).padStart(4, '0')].map((digit) => alphabet[digit]).join('');
  const write = (words, alphabet) => Buffer.from(words.map((word) => spell(word, alphabet)).join(' '));
  const pairs = Array.from({ length: count }, () => {
    const words = Array.from({ length: 40 + random(120) }, () => random(1500));
    return ALPHABETS.map((alphabet) => write(words, alphabet));
  });
  return plant(pairs, 'txt', 'text/plain');
}

/** Pictures of coloured blocks, and the same pictures mirrored at four times the size. */
export async function mirroredImages(count) {
  const random = seededIntegers(2);
  const pairs = Array.from({ length: count }, () => {
    const blocks = Buffer.from(Array.from({ length: 4 * 4 * 3 }, () => random(256)));
    const picture = (side) =>
      sharp(blocks, { raw: { width: 4, height: 4, channels: 3 } }).resize(side, side, { kernel: 'nearest' });
    return Promise.all([picture(40).png().toBuffer(), picture(160).flop().png().toBuffer()]);
  });
  return plant(await Promise.all(pairs), 'png', 'image/png');
}

/** Invented people. Each has a name of their own, and shares a town with others. */
export function people(count) {
  const random = seededIntegers(3);
  const word = () => Array.from({ length: 3 }, () => 'bdfgklmnprstv'[random(13)] + 'aeiou'[random(5)]).join('');
  const towns = Array.from({ length: 8 }, word);
  return Array.from({ length: count }, () => ({
    name: `${word()} ${word()}`,
    town: towns[random(8)],
    fee: 100 + random(900),
  }));
}

/** Two lists of `count` people, under other headings and in another order. All but `strangers` of each are in both. */
export function overlappingTables(count, strangers = 0, rise = 0) {
  const all = people(count + strangers);
  const order = shuffled(range(strangers, all.length));
  const members = all.slice(0, count).map(({ name, town, fee }, number) => [`a${number}`, name, town, fee + rise]);
  const payers = order.map((number, place) => {
    const { name, town, fee } = all[number];
    return [`b${place}`, fee, number % 4 ? town : 'abroad', name.toUpperCase()];
  });
  return {
    a: csvFile('members.csv', [['id', 'name', 'town', 'fee'], ...members]),
    b: csvFile('payers.csv', [['id', 'paid', 'place', 'payer'], ...payers]),
    answer: Object.fromEntries(range(strangers, count).map((number) => [`a${number}`, `b${order.indexOf(number)}`])),
  };
}
