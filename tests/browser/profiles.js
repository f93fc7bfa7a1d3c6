import { BLANK } from './site.js';

/** The sample that a first visit opens with. Solving it for every test would take longer than the tests do. */
const OPENING_SAMPLE = /translated-pages/;

/** Other test files run at the same time, on few cores. */
const PATIENCE_MILLISECONDS = 90_000;

/** Lends out browser profiles with nothing stored. Making one is slow, so those with the usual options are used again. */
export function lendProfiles(browser, siteUrl) {
  const { hostname, origin } = new URL(siteUrl);
  const free = [];

  async function create({ prepare, opensSample, ...options }) {
    const viewport = { width: 1280, height: 1100 };
    const profile = await browser.newContext({ viewport, serviceWorkers: 'block', ...options });
    profile.setDefaultTimeout(PATIENCE_MILLISECONDS);
    const problems = [];
    profile.on('weberror', (error) => problems.push(error.error().message));
    profile.on('response', (response) => response.ok() || problems.push(`${response.status()} ${response.url()}`));
    await profile.route(
      (url) => url.protocol.startsWith('http') && url.hostname !== hostname,
      (route) => {
        problems.push(`asked for ${route.request().url()}`);
        return route.abort();
      },
    );
    if (!opensSample) await profile.route(OPENING_SAMPLE, () => {});
    if (prepare) await profile.addInitScript(prepare);
    return { profile, problems, page: await profile.newPage() };
  }

  async function wipe(lent) {
    const { profile, page, problems } = lent;
    for (const other of profile.pages()) if (other !== page) await other.close();
    await page.goto(siteUrl + BLANK);
    await page.evaluate(() => sessionStorage.clear());
    const devTools = await profile.newCDPSession(page);
    await devTools.send('Storage.clearDataForOrigin', { origin, storageTypes: 'all' });
    await devTools.detach();
    problems.length = 0;
    return lent;
  }

  /**
   * Runs `use` on the site, and resolves to the page errors, missing files and requests to other hosts that there were.
   * `options` are Playwright's, and `prepare`, which runs in the page before its scripts, and `opensSample`.
   */
  return async function visit(options, use) {
    const isUsual = Object.keys(options).length === 0;
    const lent = (isUsual && free.pop()) || (await create(options));
    try {
      await lent.page.goto(siteUrl);
      await use(lent.page);
      const problems = [...lent.problems];
      if (isUsual) free.push(await wipe(lent));
      else await lent.profile.close();
      return problems;
    } catch (error) {
      await lent.profile.close();
      throw error;
    }
  };
}
