// Images on which decoders disagree. Node and browsers are held to the same answers.
import assert from 'node:assert/strict';
import { crc32 } from 'node:zlib';
import { range } from 'd3-array';
import sharp from 'sharp';

/** 32 × 16, red on the left and blue on the right. Made with libheif, since sharp has no encoder for it. */
export const HEIC_FLAG = Buffer.from(
  'AAAAHGZ0eXBoZWljAAAAAG1pZjFoZWljbWlhZgAAAWltZXRhAAAAAAAAACFoZGxyAAAAAAAAAABwaWN0AAAAAAAAAAAAAAAAAAAAAA5waXRtAA' +
    'AAAAABAAAAImlsb2MAAAAAREAAAQABAAAAAAGNAAEAAAAAAAAANgAAACNpaW5mAAAAAAABAAAAFWluZmUCAAAAAAEAAGh2YzEAAAAA6WlwcnAA' +
    'AADKaXBjbwAAAHZodmNDAQNwAAAAAAAAAAAAHvAA/P34+AAADwMgAAEAGEABDAH//wNwAAADAJAAAAMAAAMAHroCQCEAAQAqQgEBA3AAAAMAkA' +
    'AAAwAAAwAeoCCBBZbqrprm4CGgwIAAAAMAgAAAAwCEIgABAAZEAcFzwYkAAAAUaXNwZQAAAAAAAABAAAAAQAAAAChjbGFwAAAAIAAAAAEAAAAQ' +
    'AAAAAf///+AAAAAC////0AAAAAIAAAAQcGl4aQAAAAADCAgIAAAAF2lwbWEAAAAAAAAAAQABBIECBIMAAAA+bWRhdAAAADIoAa8ZIXJSQO9dpb' +
    '//iMr/mIF/rtk7/9wa6+tUL/hqBUratfKi32aAq3Zn9Cim7W6tgA==',
  'base64',
);

const COLOURS = { r: [200, 60, 40], b: [40, 90, 180], k: [128, 128, 128], g: [60, 170, 80] };
const [WIDTH, HEIGHT] = [34, 16];
/** The quarters, row by row, once each EXIF orientation is applied. */
const TURNED = ['rbkg', 'brgk', 'gkbr', 'kgrb', 'rkbg', 'krgb', 'gbkr', 'bgrk'];

const rowOf = (y) => range(WIDTH).map((x) => COLOURS[TURNED[0][(y < HEIGHT / 2 ? 0 : 2) + (x < WIDTH / 2 ? 0 : 1)]]);
const PIXELS = range(HEIGHT).flatMap(rowOf);
const quarters = () => sharp(Buffer.from(PIXELS.flat()), { raw: { width: WIDTH, height: HEIGHT, channels: 3 } });

function bmpOf(bytesPerPixel) {
  const rows = range(HEIGHT).map((y) => {
    const row = rowOf(HEIGHT - 1 - y).flatMap(([r, g, b]) => [b, g, r, 0].slice(0, bytesPerPixel));
    return Buffer.concat([Buffer.from(row)], 4 * Math.ceil(row.length / 4));
  });
  const header = Uint32Array.of(
    54 + HEIGHT * rows[0].length,
    0,
    54,
    40,
    WIDTH,
    HEIGHT,
    1 + (bytesPerPixel << 19),
    0,
    0,
    0,
    0,
    0,
    0,
  );
  return Buffer.concat([Buffer.from('BM'), Buffer.from(header.buffer), ...rows]);
}

function withGamma(png) {
  const chunk = Buffer.from('\0\0\0\x04gAMA--------');
  chunk.writeUInt32BE(100_000, 8);
  chunk.writeUInt32BE(crc32(chunk.subarray(4, 12)), 12);
  return Buffer.concat([png.subarray(0, 33), chunk, png.subarray(33)]);
}

/** sharp writes CMYK only by way of a profile, so this TIFF is put together here. */
function plainInks() {
  const inks = Buffer.from(PIXELS.flatMap((colour) => [...colour.map((value) => 255 - value), 0]));
  const tags = [
    [256, WIDTH],
    [257, HEIGHT],
    [258, 8],
    [262, 5],
    [273, 98],
    [277, 4],
    [279, inks.length],
  ];
  const header = Uint16Array.of(
    0x4949,
    42,
    8,
    0,
    tags.length,
    ...tags.flatMap(([tag, value]) => [tag, 3, 1, 0, value, 0]),
    0,
    0,
  );
  return Buffer.concat([Buffer.from(header.buffer), inks]);
}

function svgOf(size) {
  const rect = (name, at) =>
    `<rect x="${at % 2}" y="${(at >> 1) / 2}" width="1" height="0.5" fill="rgb(${COLOURS[name]})"/>`;
  return `<?xml version="1.0"?><!-- <svg> --><svg xmlns="http://www.w3.org/2000/svg" ${size}>${[...TURNED[0]].map(rect).join('')}</svg>`;
}

function describe({ width, height, data }) {
  const colourAt = (quarter) => {
    const at =
      4 * (Math.floor(((quarter >> 1) / 2 + 0.25) * height) * width + Math.floor(((quarter % 2) / 2 + 0.25) * width));
    const isNear = (name) =>
      [...COLOURS[name], 255].every((value, channel) => Math.abs(value - data[at + channel]) < 10);
    return Object.keys(COLOURS).find(isNear) ?? '?';
  };
  return `${width}×${height} ${range(4).map(colourAt).join('')}`;
}

/** `read` takes files by name, and gives what `readSet` does. */
export async function assertAwkwardPictures(read) {
  const inks = plainInks();
  const cases = [
    ['24.bmp', bmpOf(3)],
    ['32.bmp', bmpOf(4)],
    ['lzw.tif', quarters().tiff({ compression: 'lzw' })],
    ['turned.tiff', quarters().withMetadata({ orientation: 6 }).tiff({ compression: 'deflate' }), '16×34 krgb'],
    ['cmyk.tif', inks],
    ['cmyk.jpg', sharp(inks).pipelineColourspace('cmyk').toColourspace('cmyk').jpeg({ quality: 100 })],
    ['gamma.png', withGamma(await quarters().png().toBuffer())],
    ['profile.png', quarters().withIccProfile('p3').png()],
    ['box.svg', svgOf('viewBox="0 0 2 1"'), '160×80 rbkg'],
    ['percent.svg', svgOf('width="100%" height="100%" viewBox="0,0,2,1"'), '160×80 rbkg'],
    ...TURNED.map((order, at) => [
      `${at + 1}.webp`,
      quarters()
        .withMetadata({ orientation: at + 1 })
        .webp({ lossless: true }),
      `${at < 4 ? '34×16' : '16×34'} ${order}`,
    ]),
  ];
  const files = await Promise.all(cases.map(async ([name, file]) => [name, (await file.toBuffer?.()) ?? file]));
  const { names, set, skipped } = await read(Object.fromEntries(files));
  assert.deepEqual(skipped, []);
  assert.deepEqual(
    Object.fromEntries(names.map((name, item) => [name, describe(set.images[item])])),
    Object.fromEntries(cases.map(([name, , expected = '34×16 rbkg']) => [name, expected])),
  );
}
