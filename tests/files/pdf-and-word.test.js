import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import { readSet } from 'convex-kernelized-sorting/files';
import { docxWithBody, filesOf, JAPANESE_FONT, pdfDrawing, pdfOf } from './support/make.js';

const read = (name, data) => readSet(filesOf({ [name]: data }));
const textOf = async (...file) => (await read(...file)).set.documents[0];
const utf16 = (text) => Buffer.from(text, 'utf16le').swap16().toString('hex');

/** Draws each `[x, glyphs]` rightwards. A glyph is the text that it stands for, and is 6 points wide. */
function pdfOfGlyphs(...pieces) {
  const glyphs = [...new Set(pieces.flatMap(([, each]) => each))];
  const code = (glyph) => (65 + glyphs.indexOf(glyph)).toString(16);
  const map = `1 begincodespacerange <00> <ff> endcodespacerange ${glyphs.length} beginbfchar ${glyphs.map((glyph) => `<${code(glyph)}> <${utf16(glyph)}>`).join(' ')} endbfchar`;
  const font = `<< /Type /Font /Subtype /Type1 /BaseFont /Own /FirstChar 65 /Widths [${'500 '.repeat(glyphs.length)}] /FontDescriptor << /FontName /Own /Flags 4 >> /ToUnicode EXTRA >>`;
  const drawing = pieces
    .map(([x, each]) => `/Span BMC 1 0 0 1 ${x} 100 Tm <${each.map(code).join('')}> Tj EMC`)
    .join(' ');
  return pdfDrawing([drawing], font, `<< /Length ${map.length} >>\nstream\n${map}\nendstream`);
}

const oneByOne = (glyphs) => glyphs.map((glyph, at) => [20 + 6 * at, [glyph]]);
const fromRight = (text) => text.match(/لا|./g).reverse();

test('reads fonts that only name a Japanese, Chinese or Korean character map', async () => {
  for (const [map, ordering, codes, text] of [
    ['90ms-RKSJ-H', 'Japan1', '89d489ae', '花屋'],
    ['UniGB-UCS2-H', 'GB1', utf16('图书馆'), '图书馆'],
    ['ETen-B5-H', 'CNS1', 'a4a4a4e5', '中文'],
    ['UniKS-UTF16-H', 'Korea1', utf16('도서관'), '도서관'],
  ]) {
    const font = JAPANESE_FONT.replace('90ms-RKSJ-H', map).replace('Japan1', ordering);
    assert.equal(await textOf('a.pdf', pdfDrawing([`20 100 Td <${codes}> Tj`], font)), text);
  }
});

test('gives characters for the radicals and ligatures that a PDF holds', async () => {
  assert.equal(await textOf('a.pdf', pdfOfGlyphs([20, [...'⻑⻄⽇ﬁ']])), '長西日fi');
});

test('puts right-to-left text in reading order, however it was drawn, and warns of it', async () => {
  const text = 'السلام على الطلاب';
  const mixed = [...fromRight('مرة'), ...' (25) Go on ', ...fromRight('ذهب الولد مع')];
  for (const [pieces, expected] of [
    [[[20, fromRight(text)]], text],
    [oneByOne(fromRight(text)), text],
    [oneByOne(fromRight(text)).reverse(), text],
    [[[20, [...'مﻼﺴﻟا']]], 'السلام'],
    [
      [
        [100, fromRight('שלום')],
        [70, fromRight('עולם')],
      ],
      'שלום עולם',
    ],
    [oneByOne(mixed), 'ذهب الولد مع Go on (25) مرة'],
    [oneByOne([...'The word ', ...fromRight('سلام'), ...' is peace']), 'The word سلام is peace'],
  ]) {
    const { set, warnings } = await read('a.pdf', pdfOfGlyphs(...pieces));
    assert.deepEqual([set.documents[0], warnings.map(({ code }) => code)], [expected, ['right-to-left']]);
  }
  assert.equal((await read('a.pdf', pdfOf(['Latin']))).warnings, undefined);
});

test("neither uses nor replaces the globals of a host's own pdf.js", () => {
  const script = `
    const theirs = (globalThis.pdfjsWorker = { WorkerMessageHandler: {} });
    const before = Object.getOwnPropertyNames(globalThis);
    const { readSet } = await import('convex-kernelized-sorting/files');
    const { set } = await readSet([new File([process.argv[1]], 'a.pdf')]);
    const added = Object.getOwnPropertyNames(globalThis).filter((name) => !before.includes(name));
    console.log(JSON.stringify([set.documents, globalThis.pdfjsWorker === theirs, added]));`;
  const output = execFileSync(process.execPath, ['--input-type=module', '-e', script, pdfOf(['read'])]);
  assert.deepEqual(JSON.parse(output), [['read'], true, []]);
});

test("keeps Word's ruby text, simple fields and runs of another direction", async () => {
  const run = (text) => `<w:r><w:t xml:space="preserve">${text}</w:t></w:r>`;
  const ruby = `<w:r><w:ruby><w:rubyPr/><w:rt>${run('やま')}</w:rt><w:rubyBase>${run('山')}</w:rubyBase></w:ruby></w:r>`;
  const field = `<w:fldSimple w:instr=' IF 2 > 1 "x" '>${run('Ada')}</w:fldSimple><w:fldSimple w:instr="PAGE"/>`;
  const body = `<w:p>${ruby}${run('へ')}</w:p><w:p>${run('Dear ')}${field}<w:dir w:val="rtl">${run(' שלום')}</w:dir></w:p>`;
  assert.equal(await textOf('a.docx', docxWithBody(body)), '山へ\n\nDear Ada שלום');
});

test('parts the boxes of a page that has no spaces between them, and only those', async () => {
  const spans = (style) => `<span style="${style}">one</span><span style="${style}">t<b>w</b>o</span>`;
  for (const [html, expected] of [
    [spans('color:red; DISPLAY: table-cell'), 'one two'],
    [spans('display:list-item'), 'one\n\ntwo'],
    [spans('display:inline;display:block !important'), 'one\n\ntwo'],
    [`<div style="display:flex">${spans('')}</div>`, 'one two'],
    [spans('display:inline'), 'onetwo'],
    ['<ruby>山<rp>(</rp><rt>やま</rt><rp>)</rp></ruby>へ<ruby>行<rt>い</ruby>く', '山へ行く'],
  ]) {
    assert.equal(await textOf('a.html', html), expected, html);
  }
});
