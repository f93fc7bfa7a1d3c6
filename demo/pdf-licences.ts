import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

/** Vite lists the licences of packages. Those of pdf.js and its maps stand inside this package, in comments that it strips. */
export const pdfLicences = (): Plugin => ({
  name: 'pdf-licences',
  generateBundle() {
    const notices = ['pdf-engine', 'pdf-character-maps'].map((name) => {
      const module = readFileSync(new URL(`../dist/${name}.js`, import.meta.url), 'utf8');
      return module.slice('/*! @license '.length, module.indexOf('*/'));
    });
    this.emitFile({ type: 'asset', fileName: 'pdf-licences.txt', source: notices.join('\n\n') });
  },
});
