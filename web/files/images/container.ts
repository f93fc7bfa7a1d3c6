// What an image's bytes say before they are decoded. Names are no guide: many a .jpg holds HEIC or WebP.

const SIGNATURES = {
  png: /^\x89PNG/,
  webp: /^RIFF.{4}WEBP/s,
  bmp: /^BM/,
  tiff: /^(II[*+]|MM.[*+])/s,
  heic: /^.{4}ftyp(he[iv][cx]|m[is]f1(?!.*avif))/s,
};

type Container = keyof typeof SIGNATURES;

type Bytes = Uint8Array<ArrayBuffer>;

const latin1 = (bytes: Uint8Array, start: number, length: number) =>
  String.fromCharCode(...bytes.subarray(start, start + length));

const viewOf = (bytes: Uint8Array) => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

export function containerOf(bytes: Uint8Array): Container | undefined {
  const start = latin1(bytes, 0, 40);
  return (Object.keys(SIGNATURES) as Container[]).find((name) => SIGNATURES[name].test(start));
}

/** Browsers apply these chunks, each in its own way, and sharp does not. All apply an ICC profile. */
const PNG_COLOUR_HINTS = ['gAMA', 'cHRM', 'cICP'];

export function withoutColourHints(png: Bytes): Bytes[] {
  const kept = [png.subarray(0, 8)];
  let at = 8;
  while (at + 12 <= png.length && latin1(png, at + 4, 4) !== 'IDAT') {
    const end = at + 12 + viewOf(png).getUint32(at);
    if (!PNG_COLOUR_HINTS.includes(latin1(png, at + 4, 4))) kept.push(png.subarray(at, end));
    at = end;
  }
  return [...kept, png.subarray(at)];
}

/** Most browsers ignore a WebP's EXIF orientation. It is taken out, so that none applies it a second time. */
export function takeOrientation(webp: Bytes): { upright: Bytes; orientation: number } {
  for (let at = 12; at + 8 <= webp.length; ) {
    const size = viewOf(webp).getUint32(at + 4, true);
    if (latin1(webp, at, 4) === 'EXIF') {
      const upright = new Uint8Array(webp);
      const start = at + 8 + (latin1(webp, at + 8, 4) === 'Exif' ? 6 : 0);
      return { upright, orientation: resetOrientation(upright.subarray(start, at + 8 + size)) };
    }
    at += 8 + size + (size % 2);
  }
  return { upright: webp, orientation: 1 };
}

const ORIENTATION_TAG = 274;
const TAG_BYTES = 12;

/** Sets it to 1, and returns what it was. */
function resetOrientation(exif: Uint8Array): number {
  const view = viewOf(exif);
  const isLittle = latin1(exif, 0, 2) === 'II';
  const directory = exif.length < 8 ? Infinity : view.getUint32(4, isLittle);
  const count = directory + 2 > exif.length ? 0 : view.getUint16(directory, isLittle);
  const end = Math.min(exif.length, directory + 2 + count * TAG_BYTES);
  for (let at = directory + 2; at + TAG_BYTES <= end; at += TAG_BYTES) {
    if (view.getUint16(at, isLittle) !== ORIENTATION_TAG) continue;
    const orientation = view.getUint16(at + 8, isLittle);
    view.setUint16(at + 8, 1, isLittle);
    return orientation;
  }
  return 1;
}
