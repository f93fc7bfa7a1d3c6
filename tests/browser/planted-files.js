// Sets of files with a planted pairing. Each maker returns the two sides, and `answer`: A's names mapped to B's.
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

/** Shuffles side B before naming it, so that neither order nor names give the pairing away. */
function plant(pairs, extension, mimeType) {
  const random = seededIntegers(7);
  const remaining = [...pairs];
  const shuffled = pairs.map(() => remaining.splice(random(remaining.length), 1)[0]);
  const a = pairs.map(([buffer], index) => ({ name: `a${index}.${extension}`, mimeType, buffer }));
  const b = shuffled.map(([, buffer], index) => ({ name: `b${index}.${extension}`, mimeType, buffer }));
  const answer = Object.fromEntries(pairs.map((pair, index) => [a[index].name, b[shuffled.indexOf(pair)].name]));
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
