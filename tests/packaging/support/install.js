// Installs the package as its users do, in folders outside the checkout.
import { existsSync } from 'node:fs';
import { cp, mkdir, symlink, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { run } from './programs.js';

const ROOT = fileURLToPath(new URL('../../..', import.meta.url));
/** The last three are for git's own shell scripts. */
const PROGRAMS = ['node', 'npm', 'git', 'sh', 'basename', 'sed', 'uname'];
const QUICKLY = ['--prefer-offline', '--no-audit', '--no-fund'];

/** What a clone would hold if everything were committed. */
async function copySources(folder) {
  const listed = await run(ROOT, 'git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard']);
  const paths = listed.split('\0').filter((path) => path && existsSync(join(ROOT, path)));
  for (const path of paths) await cp(join(ROOT, path), join(folder, path));
  return folder;
}

/** Variables under which no compiler can be found. */
async function withoutToolchain(scratch) {
  const bin = join(scratch, 'bin');
  await mkdir(bin);
  for (const name of PROGRAMS) {
    await symlink(await run(scratch, 'sh', ['-c', `command -v ${name}`]), join(bin, name));
  }
  return { PATH: bin, CKS_TOOLS: join(scratch, 'no-tools') };
}

async function pack(scratch, variables) {
  const sources = await copySources(join(scratch, 'sources'));
  await symlink(join(ROOT, 'node_modules'), join(sources, 'node_modules'));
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

/** Makes a project that has the sources of ../project and no dependency but the package. */
export async function installFromGit(scratch) {
  const repository = await copySources(join(scratch, 'repository'));
  const settings = ['user.name=test', 'user.email=test@example.invalid', 'commit.gpgsign=false'];
  for (const args of [['init'], ['add', '.'], ['commit', '--message=Snapshot']]) {
    await run(repository, 'git', [...settings.flatMap((setting) => ['-c', setting]), ...args]);
  }
  const folder = join(scratch, 'project');
  await cp(new URL('../project/src', import.meta.url), join(folder, 'src'), { recursive: true });
  await writeFile(join(folder, 'package.json'), '{ "type": "module" }');
  await run(folder, 'npm', ['install', ...QUICKLY, `git+file://${repository}`], await withoutToolchain(scratch));
  return { folder };
}
