import { describe } from 'node:test';
import { testNpx, testUnderNode } from './suites/node.js';
import { installFromGit } from './support/install.js';
import { useProject } from './support/project.js';

describe('installed from a git URL, with no C++ toolchain', () => {
  const project = useProject(installFromGit);

  testUnderNode(project, 'Node', process.execPath);
  testNpx(project);
});
