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

test("neither uses nor replaces the globals of a host's own pdf.js, and adds to no built-in", () => {
  const script = `
    const theirs = (globalThis.pdfjsWorker = { WorkerMessageHandler: {} });
    const owners = [Math, Promise, Object, Array, Map, WeakMap, Set, Uint8Array, ArrayBuffer, ReadableStream, URL];
    const list = () => [globalThis, ...owners, ...owners.map(({ prototype }) => prototype ?? {})].flatMap(
      (owner, at) => Reflect.ownKeys(owner).filter((key) => at || typeof key === 'string').map((key) => at + String(key)));
    const before = list();
    const { readSet } = await import('convex-kernelized-sorting/files');
    const { set } = await readSet([new File([process.argv[1]], 'a.pdf')]);
    const added = list().filter((name) => !before.includes(name));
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

test('reads what was entered into a form, unless the field is hidden or a password', async () => {
  const field = (rest) => `<< /Type /Annot /Subtype /Widget /Rect [0 0 90 20] /T (f) ${rest} >>`;
  const fields = [
    '/FT /Tx /V (Alice Larkfield)',
    '/FT /Ch /Ff 131072 /Opt [[(e) (Elsby)]] /V (e)',
    '/FT /Tx /F 2 /V (unseen)',
    '/FT /Tx /Ff 8192 /V (secret)',
  ];
  const form = pdfDrawing(['20 100 Td (Name:) Tj'], undefined, undefined, fields.map(field).join(' '));
  assert.equal(await textOf('a.pdf', form), 'Name:\nAlice Larkfield\nElsby');
});

test("Word's breaks part words, and its hidden text is left out", async () => {
  const run = (text, format = '') => `<w:r><w:rPr>${format}</w:rPr><w:t>${text}</w:t></w:r>`;
  const breaks = ['<w:br w:type="page"/>', '<w:br w:type="column"/>', '<w:cr/>'].map(
    (each) => `<w:r>${each}</w:r>${run('on')}`,
  );
  const hidden = run('no', '<w:vanish/>') + run('no', '<w:rStyle w:val="Note"/>') + run('!', '<w:vanish w:val="0"/>');
  const body = `<w:p><w:pPr><w:rPr><w:vanish/></w:rPr></w:pPr>${run('End')}${breaks.join('')}${hidden}</w:p>`;
  const styles = '<w:style w:type="character" w:styleId="Note"><w:rPr><w:vanish/></w:rPr></w:style>';
  assert.equal(await textOf('a.docx', docxWithBody(body, styles)), 'End\non\non\non!');
});

test("reads a page's collapsed sections", async () => {
  assert.equal(await textOf('a.html', '<p hidden="until-found">Found</p><p hidden="hidden">Lost</p>'), 'Found');
});
