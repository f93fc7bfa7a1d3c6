import assert from 'node:assert/strict';
import { test } from 'node:test';
import { placesOf, readOne } from './support/tables.js';

const catalogue = (charset) => String.raw`# A test
msgid ""
msgstr ""
"Content-Type: text/plain; charset=${charset}\n"

#: boat.c:1
msgid ""
"Open the "
"\"door\""
msgstr "Die \"Tür\" "
"öffnen"
msgctxt "count"
msgid "boat"
msgid_plural "boats"
msgstr[0] "Boot"
msgstr[1] "Boote"

msgid "Untranslated"
msgstr ""

#~ msgid "Old"
#~ msgstr "Alt"
`;
const SOURCES = ['Open the "door"', 'boat', 'Untranslated'];

test('reads translations, named by their sources, in the declared encoding', async () => {
  for (const data of [catalogue('UTF-8'), Buffer.from(catalogue('ISO-8859-1'), 'latin1')]) {
    const result = await readOne('de.po', data);
    assert.deepEqual(result.set.documents, ['Die "Tür" öffnen', 'Boot\nBoote']);
    assert.deepEqual([result.names, placesOf(result)], [SOURCES.slice(0, 2), ['message 3']]);
  }
});

test('reads the sources of a template, or when asked', async () => {
  assert.deepEqual((await readOne('de.po', catalogue('UTF-8'), { column: 'msgid' })).set.documents, SOURCES);
  assert.deepEqual((await readOne('app.pot', 'msgid ""\n"boat"\nmsgstr ""\n')).set.documents, ['boat']);
  await assert.rejects(readOne('de.po', 'not a catalogue'), { code: 'empty', message: /no messages/ });
});

const message = (charset, body) => `msgid ""\nmsgstr "Content-Type: text/plain; charset=${charset}\\n"\n\n${body}\n`;

test("reads escaped bytes, and gettext's names for encodings", async () => {
  for (const [data, text] of [
    [
      message('UTF-8', String.raw`msgid "a"${'\n'}msgstr "Zwei" " B\303\244ren \xc3\xbc \\303 \042"`),
      'Zwei Bären ü \\303 "',
    ],
    [message('ISO-8859-1', String.raw`msgid "a"${'\n'}msgstr "B\344r"`), 'Bär'],
    [Buffer.from(message('CP932', 'msgid "a"\nmsgstr "\x95\x5c\x8e\xa6"'), 'latin1'), '表示'],
  ]) {
    assert.deepEqual((await readOne('t.po', data)).set.documents, [text]);
  }
});

test('leaves out a fuzzy translation, and names it', async () => {
  const result = await readOne('t.po', message('UTF-8', '#, fuzzy\nmsgid "a"\nmsgstr "b"\n\nmsgid "c"\nmsgstr "d"'));
  assert.deepEqual([result.set.documents, placesOf(result)], [['d'], ['message 1']]);
});
