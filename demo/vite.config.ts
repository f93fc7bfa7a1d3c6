import { defineConfig } from 'vite';
import { catalogues, offers } from './samples/catalogues.ts';
import { countries } from './samples/countries.ts';
import { food, mosaic, turnedNegatives } from './samples/emoji.ts';
import { ferries } from './samples/ferries.ts';
import { samplesPlugin } from './samples/plugin.ts';
import { translatedPages } from './samples/translated-pages.ts';

/** They make the page cross-origin isolated, which lets the solver use threads. */
const headers = { 'Cross-Origin-Opener-Policy': 'same-origin', 'Cross-Origin-Embedder-Policy': 'require-corp' };

export default defineConfig({
  base: './',
  plugins: [
    samplesPlugin({
      'translated-pages': translatedPages,
      'turned-negatives': turnedNegatives,
      catalogues,
      offers,
      countries,
      ferries,
      food,
      mosaic,
    }),
  ],
  build: { license: { fileName: 'third-party-licences.txt' }, chunkSizeWarningLimit: 2000 },
  // The package is linked from the parent folder, outside what Vite serves by default.
  server: { headers, fs: { allow: ['.', '../dist'] } },
  preview: { headers },
});
