// How each package manager adds a dependency and runs a program. scripts/toolchain.sh pins their versions.
import { join } from 'node:path';

const installed = (path) => join(process.env.CKS_MANAGERS, path);
const script = (path) => ['node', installed(path)];
const addSource = (_name, source) => ['add', source];

const npm = (version, gitFlags) => ({
  name: `npm ${version}`,
  program: script(`npm${version}/bin/npm-cli.js`),
  add: (_name, source) => ['install', '--prefer-offline', '--no-audit', '--no-fund', source],
  gitFlags,
  execute: ['exec', '--offline', '--no', '--'],
});

export const MANAGERS = [
  npm(10),
  npm(11),
  npm(12, ['--allow-git=root']),
  { name: 'pnpm', program: script('pnpm/bin/pnpm.mjs'), add: addSource, execute: ['exec'] },
  { name: 'Yarn 1', program: script('yarn/bin/yarn.js'), add: addSource, execute: ['--silent', 'exec', '--'] },
  {
    name: 'Yarn 4',
    program: script('@yarnpkg/cli-dist/bin/yarn.js'),
    add: (name, source) => ['add', `${name}@${source}`],
    approveGit: (url) => ['config', 'set', 'approvedGitRepositories', '--json', JSON.stringify([url])],
    execute: ['exec'],
  },
  {
    name: 'Bun',
    program: [installed(`@oven/bun-${process.platform}-${process.arch.replace('arm64', 'aarch64')}/bin/bun`)],
    add: addSource,
    execute: ['run', '--silent'],
  },
];
