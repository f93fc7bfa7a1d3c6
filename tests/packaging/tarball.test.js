import assert from 'node:assert/strict';
import { describe } from 'node:test';
import { testBundlers } from './suites/bundlers.js';
import { testManifest } from './suites/manifest.js';
import { testUnderNode } from './suites/node.js';
import { testSecondOrigin } from './suites/second-origin.js';
import { installFromTarball } from './support/install.js';
import { useProject } from './support/project.js';
import { useVisitor } from './support/visitor.js';

const { CKS_OLDEST_NODE, CKS_NEWEST_NODE } = process.env;
assert.ok(CKS_OLDEST_NODE && CKS_NEWEST_NODE, 'Run these through `npm run test:packaging`, which installs both Nodes.');

describe('installed from a tarball, with no C++ toolchain', () => {
  const project = useProject(installFromTarball);
  const visitor = useVisitor();

  testUnderNode(project, 'Node 20', CKS_OLDEST_NODE);
  testUnderNode(project, 'the newest Node', CKS_NEWEST_NODE);
  testManifest(project);
  testSecondOrigin(project, visitor);
  testBundlers(project, visitor);
});
