// The README's ways to install, with each package manager.
import assert from 'node:assert/strict';
import { cp, mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { PARTNERS, TEXTS, writeInputs } from './support/inputs.js';
import { commitSources, pack, withoutToolchain } from './support/install.js';
import { MANAGERS } from './support/managers.js';
import { run } from './support/programs.js';
import { serveRepository } from './support/serve-repository.js';

const NAME = 'convex-kernelized-sorting';

describe('installed with no C++ toolchain', { concurrency: 2 }, () => {
  let scratch;
  let variables;
  let server;
  const sources = {};

  before(async () => {
    scratch = await mkdtemp(join(tmpdir(), 'cks-managers-'));
    variables = await withoutToolchain(scratch, process.env.CKS_NEWEST_NODE);
    server = await serveRepository(await commitSources(scratch));
    sources['a tarball'] = await pack(scratch, variables);
    sources['a git URL'] = server.url;
  });

  after(async () => {
    server.close();
    await rm(scratch, { recursive: true });
  });

  for (const { name, program, add, gitFlags = [], approveGit, execute } of MANAGERS) {
    it(`by ${name}`, async (test) => {
      for (const from of ['a tarball', 'a git URL']) {
        await test.test(`from ${from}`, async () => {
          const folder = join(scratch, `${name} ${from}`.replaceAll(' ', '-'));
          await mkdir(folder);
          await cp(new URL('project/src', import.meta.url), join(folder, 'src'), { recursive: true });
          await writeFile(join(folder, 'package.json'), '{ "type": "module", "private": true }');
          await writeInputs(folder);
          const manage = (...args) => run(folder, program[0], [...program.slice(1), ...args], variables);

          const fromGit = sources[from] === server.url;
          if (fromGit && approveGit) await manage(...approveGit(server.url));
          await manage(...add(NAME, sources[from]), ...(fromGit ? gitFlags : []));
          assert.equal(await manage(...execute, 'node', 'src/node.js'), `${PARTNERS}\n${TEXTS}`);
          assert.match(await manage(...execute, 'cks', '--help'), /^Usage: cks/);
        });
      }
    });
  }

  it('with no script of ours, and only the flags that the manual gives', async () => {
    const read = (name) => readFile(new URL(`../../${name}`, import.meta.url), 'utf8');
    const scripts = Object.keys(JSON.parse(await read('package.json')).scripts);
    assert.deepEqual(
      scripts.filter((script) => /^(pre|post)?(install|prepare|pack)$/.test(script)),
      [],
    );
    const manual = await read('docs/bundlers.md');
    for (const flag of MANAGERS.flatMap(({ gitFlags = [] }) => gitFlags)) assert.ok(manual.includes(flag), flag);
  });
});
