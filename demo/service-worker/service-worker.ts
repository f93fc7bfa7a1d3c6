// Keeps the whole site for use offline, and serves it with the headers that a plain host does not send.
import { clientsClaim } from 'workbox-core';
import { addPlugins, precacheAndRoute } from 'workbox-precaching';
import { ISOLATING_HEADERS } from './headers.ts';

declare const self: { __WB_MANIFEST: Parameters<typeof precacheAndRoute>[0] };

addPlugins([
  {
    async handlerWillRespond({ response }) {
      const { body, status, statusText } = response;
      const headers = new Headers(response.headers);
      for (const [name, value] of Object.entries(ISOLATING_HEADERS)) headers.set(name, value);
      return new Response(body, { status, statusText, headers });
    },
  },
]);

// A new version waits until every tab of the old one is closed, since those may still ask for its files.
precacheAndRoute(self.__WB_MANIFEST, { ignoreURLParametersMatching: [/.*/] });
clientsClaim();
