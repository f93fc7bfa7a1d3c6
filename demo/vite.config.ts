import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { collectLicences, licencesEntry, publishLicences } from './licences.ts';
import { catalogues, offers } from './samples/catalogues.ts';
import { countries } from './samples/countries.ts';
import { food, mosaic, turnedNegatives } from './samples/emoji.ts';
import { ferries } from './samples/ferries.ts';
import { members } from './samples/members.ts';
import { samplesPlugin } from './samples/plugin.ts';
import { story } from './samples/story.ts';
import { translatedPages } from './samples/translated-pages.ts';
import { ISOLATING_HEADERS as headers } from './service-worker/headers.ts';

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
      members,
      story,
      food,
      mosaic,
    }),
    collectLicences(),
    publishLicences(),
    VitePWA({
      strategies: 'injectManifest',
      srcDir: 'service-worker',
      filename: 'service-worker.ts',
      manifest: false,
      injectRegister: 'script-defer',
      injectManifest: {
        globPatterns: ['**/*'],
        manifestTransforms: [(files) => ({ manifest: [...files, licencesEntry()] })],
        maximumFileSizeToCacheInBytes: 20 * 2 ** 20,
        rollupFormat: 'iife',
        buildPlugins: { vite: [collectLicences()] },
      },
    }),
  ],
  worker: { format: 'es', plugins: () => [collectLicences()] },
  build: { chunkSizeWarningLimit: 2000 },
  // The package is linked from the parent folder, outside what Vite serves by default.
  server: { headers, fs: { allow: ['.', '../dist'] } },
  preview: { headers },
});
