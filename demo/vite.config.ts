import { defineConfig } from 'vite';
import { foodHalves } from './samples/food-halves.ts';
import { samplesPlugin } from './samples/plugin.ts';

export default defineConfig({
  base: './',
  plugins: [samplesPlugin({ 'food-halves': foodHalves })],
  build: { license: { fileName: 'third-party-licences.txt' }, chunkSizeWarningLimit: 2000 },
  // The package is linked from the parent folder, outside what Vite serves by default.
  server: { fs: { allow: ['.', '../dist'] } },
});
