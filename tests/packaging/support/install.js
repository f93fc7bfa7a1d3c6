// Installs the package as its users do, in folders outside the checkout.
import { existsSync } from 'node:fs';
import { cp, mkdir, symlink } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { run } from './programs.js';

const ROOT = fileURLToPath(new URL('../../..', import.meta.url));
/** The last three are for git's own shell scripts. */
const PROGRAMS = ['npm', 'git', 'sh', 'basename', 'sed', 'uname'];
const QUICKLY = ['--prefer-offline', '--no-audit', '--no-fund'];

/** What a clone would hold if everything were committed. */
async function copySources(folder) {
  const listed = await run(ROOT, 'git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard']);
  const paths = listed.split('\0').filter((path) => path && existsSync(join(ROOT, path)));
  for (const path of paths) await cp(join(ROOT, path), join(folder, path));
  return folder;
}

/** Variables under which no compiler can be found. */
export async function withoutToolchain(scratch, node = process.execPath) {
  const bin = join(scratch, 'bin');
  await mkdir(bin);
  await symlink(node, join(bin, 'node'));
  for (const name of PROGRAMS) {
    await symlink(await run(scratch, 'sh', ['-c', `command -v ${name}`]), join(bin, name));
  }
  return { PATH: bin, CKS_TOOLS: join(scratch, 'no-tools') };
}

export async function pack(scratch, variables) {
  const sources = await copySources(join(scratch, 'sources'));
  const output = await run(sources, 'npm', ['pack', '--silent'], variables);
  return join(sources, output.split('\n').at(-1));
}

/** Makes a copy of ../project, with its pinned tools and the packed package. */
export async function installFromTarball(scratch) {
  const folder = join(scratch, 'project');
  const variables = await withoutToolchain(scratch);
  await cp(new URL('../project', import.meta.url), folder, { recursive: true });
  const tarball = await pack(scratch, variables);
  // One install serves for both: the lock file still pins the tools.
  await run(folder, 'npm', ['install', '--include=dev', ...QUICKLY, tarball], variables);
  return { folder, tarball };
}

export async function commitSources(scratch) {
  const repository = await copySources(join(scratch, 'repository.git'));
  const settings = ['user.name=test', 'user.email=test@example.invalid', 'commit.gpgsign=false'];
  for (const args of [['init'], ['add', '.'], ['commit', '--message=Snapshot']]) {
    await run(repository, 'git', [...settings.flatMap((setting) => ['-c', setting]), ...args]);
  }
  return repository;
}
