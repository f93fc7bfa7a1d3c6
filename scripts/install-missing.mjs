// Installs a folder's dependencies unless they already agree with its lock file, so that a fresh clone needs no set-up.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const readJson = (path) => (existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : undefined);

function isInstalled(folder) {
  const lock = readJson(join(folder, 'package-lock.json'));
  if (!lock) return false;
  return Object.entries(lock.packages).every(([path, locked]) => {
    if (!path.startsWith('node_modules/') || locked.optional) return true;
    const installed = readJson(join(folder, path, 'package.json'));
    return installed !== undefined && (locked.link || installed.version === locked.version);
  });
}

const folder = process.argv[2];
if (!isInstalled(folder)) {
  const command = 'npm ci --include=dev --ignore-scripts --no-audit --no-fund';
  process.exitCode = spawnSync(command, { cwd: folder, stdio: 'inherit', shell: true }).status ?? 1;
}
