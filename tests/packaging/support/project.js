import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before } from 'node:test';
import { writeInputs } from './inputs.js';
import { run, startServer } from './programs.js';

/** The project that `install` makes, once, for all the tests of the enclosing suite. */
export function useProject(install) {
  let scratch;
  const project = {
    path: (...parts) => join(project.folder, ...parts),
    run: (command, ...args) => run(project.folder, command, args),
    runTool: (name, ...args) => project.run(project.path('node_modules/.bin', name), ...args),
    serve: (test, name, ...args) => startServer(test, project.folder, project.path('node_modules/.bin', name), args),
  };
  before(async () => {
    scratch = await mkdtemp(join(tmpdir(), 'cks-packaging-'));
    Object.assign(project, await install(scratch));
    await writeInputs(project.folder);
  });
  after(() => rm(scratch, { recursive: true }));
  return project;
}
