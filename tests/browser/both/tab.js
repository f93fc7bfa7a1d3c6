import { parseTable } from '../demo-page.js';

/** Other test files run at the same time, on few cores. */
const PATIENCE_MILLISECONDS = 90_000;

/**
 * Firefox logs this for each download that is cancelled midway, as by leaving the page, whatever the service worker does.
 * No script sees it. That the files do arrive whole is a test of its own.
 */
const CANCELLED_DOWNLOAD =
  'Failed to load ‘’. A ServiceWorker intercepted the request and encountered an unexpected error.';

/** A tab of either browser, used by its labels, with real clicks and keys. */
export class Tab {
  errors = [];

  static async open(browser, url) {
    const tab = new Tab();
    tab.page = await browser.newPage();
    tab.page.setDefaultTimeout(PATIENCE_MILLISECONDS);
    tab.page.on('pageerror', ({ message }) => message === CANCELLED_DOWNLOAD || tab.errors.push(message));
    await tab.page.setViewport({ width: 1280, height: 1100 });
    await tab.page.goto(url);
    return tab;
  }

  /** A wait that fails says what the page showed in its place. */
  async until(test, ...args) {
    try {
      return await this.page.waitForFunction(test, { polling: 30 }, ...args);
    } catch (cause) {
      const shown = await this.page.evaluate(() => document.querySelector('main')?.textContent.slice(0, 2500));
      throw new Error(`Waited in vain for ${args.join(', ')}. The page shows:\n${shown}`, { cause });
    }
  }

  sees(text, within = 'body') {
    return this.until((part, selector) => document.querySelector(selector)?.textContent.includes(part), text, within);
  }

  /** The first element whose label, or else whose text, starts with `name`. */
  find(selector, name, within = 'body') {
    return this.until(
      (selector, name, within) =>
        [...document.querySelectorAll(`${within} :is(${selector})`)].find((element) =>
          (element.getAttribute('aria-label') ?? (element.closest('label') ?? element).textContent).startsWith(name),
        ),
      selector,
      name,
      within,
    );
  }

  async press(name, { within, count = 1 } = {}) {
    const button = await this.find('button, input[type=checkbox]', name, within);
    await button.evaluate((element) => element.scrollIntoView({ block: 'center' }));
    await button.click({ count });
  }

  async fill(name, text) {
    const field = await this.find('input, textarea', name);
    await field.evaluate((element, value) => {
      element.focus();
      element.value = value;
      element.dispatchEvent(new Event('input', { bubbles: true }));
    }, text);
  }

  async pick(name, label, within) {
    const select = await this.find('select', name, within);
    await select.select(
      await select.evaluate(
        ({ options }, start) => [...options].find(({ text }) => text.startsWith(start)).value,
        label,
      ),
    );
  }

  async picked(name, within) {
    return (await this.find('select', name, within)).evaluate(({ selectedOptions }) => selectedOptions[0].text);
  }

  /** A slash in a file's name stands for its folder. */
  async give(name, files) {
    const contents = [files].flat().map(({ name, buffer }) => [name, [...buffer]]);
    await (await this.find('input[type=file]', name)).evaluate((input, given) => {
      const transfer = new DataTransfer();
      for (const [name, bytes] of given) transfer.items.add(new File([new Uint8Array(bytes)], name));
      input.files = transfer.files;
      input.dispatchEvent(new Event('change'));
    }, contents);
  }

  choose(set, files) {
    return this.give(`Choose files for ${set}`, files);
  }

  /** Resolves once the solver is at rest with a result. */
  solved(start = 'Found') {
    return this.until((text) => document.querySelector('[role=status]')?.textContent.startsWith(text), start);
  }

  async match({ a, b }) {
    await this.choose('Set A', a);
    await this.choose('Set B', b);
    await this.solved();
  }

  async solveAgain() {
    await this.press('Solve again');
    await this.solved();
  }

  /** With the review in sight, and no field in focus. */
  async keys(...keys) {
    await (await this.find('section', 'Review')).evaluate((review) => {
      document.activeElement.blur();
      review.scrollIntoView({ block: 'center' });
    });
    for (const key of keys) await this.page.keyboard.press(key);
  }

  hasDecisions(count) {
    const text = count === 0 ? 'No decisions yet' : `${count} decision${count === 1 ? '' : 's'}`;
    return this.until((wanted) => document.querySelector('.review-bar b')?.textContent === wanted, text);
  }

  texts(selector) {
    return this.page.$$eval(selector, (elements) => elements.map(({ textContent }) => textContent));
  }

  saved() {
    return this.sees('Saved in this browser.');
  }

  async reload() {
    await this.saved();
    await this.page.reload();
  }

  /** Reads what a download link holds, in place of saving it. */
  async exported(name) {
    await this.page.evaluate(() => {
      delete window.downloaded;
      HTMLAnchorElement.prototype.click = async function () {
        window.downloaded = [...new Uint8Array(await (await fetch(this.href)).arrayBuffer())];
      };
    });
    await this.press(name);
    return Buffer.from(await (await this.until(() => window.downloaded, name)).jsonValue());
  }

  async exportedTable(name) {
    return parseTable(await this.exported(name));
  }
}
