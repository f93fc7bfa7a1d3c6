// scripts/pdf-modules.mjs writes this module into dist/: pdf.js with its worker built in, and no claim on globals.
export { getDocument, normalizeUnicode, OPS } from 'unpdf/pdfjs';
