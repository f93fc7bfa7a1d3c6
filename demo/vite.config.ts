import { defineConfig } from 'vite';
import { food, turnedNegatives } from './samples/emoji.ts';
import { samplesPlugin } from './samples/plugin.ts';
import { translatedPages } from './samples/translated-pages.ts';

export default defineConfig({
  base: './',
  plugins: [samplesPlugin({ 'translated-pages': translatedPages, 'turned-negatives': turnedNegatives, food })],
  build: { license: { fileName: 'third-party-licences.txt' }, chunkSizeWarningLimit: 2000 },
  // The package is linked from the parent folder, outside what Vite serves by default.
  server: { fs: { allow: ['.', '../dist'] } },
});
