import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import semver from 'semver';

const { packages } = JSON.parse(readFileSync(new URL('../../package-lock.json', import.meta.url), 'utf8'));

test('every dependency supports every version of Node that the package claims', () => {
  // Those with `os` are binaries for one platform.
  const needed = Object.entries(packages).filter(([, { dev, os, engines }]) => !dev && !os && engines?.node);
  const narrower = needed.filter(([, { engines }]) => !semver.subset(packages[''].engines.node, engines.node));
  assert.ok(needed.length > 1);
  assert.deepEqual(narrower, []);
});
