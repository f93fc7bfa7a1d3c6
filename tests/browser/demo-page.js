import { buffer } from 'node:stream/consumers';
import { csvParse } from 'd3-dsv';

export const parseTable = (text) => csvParse(String(text).replace(/^\uFEFF/, ''));

/** The partner of each item of A in an exported table. */
export const partnersIn = (rows) => Object.fromEntries(rows.filter(({ a }) => a).map(({ a, b }) => [a, b]));

/** The demo as a person meets it: by labels, roles and what is drawn. */
export class DemoPage {
  constructor(page) {
    this.page = page;
    this.list = page.getByRole('listbox', { name: 'Hard matches' });
    this.selected = this.list.getByRole('option', { selected: true });
    this.heatmap = page.getByLabel('Soft-match heatmap').filter({ visible: true });
    this.verdict = page.getByRole('region', { name: 'Verdict' });
    this.search = page.getByRole('searchbox', { name: 'Search the pairs' });
    this.tooltip = page.getByRole('tooltip');
  }

  button(name) {
    return this.page.getByRole('button', { name, exact: true });
  }

  alert(text) {
    return this.page.getByRole('alert').filter({ hasText: text });
  }

  /** Answers the question that `act` must raise, and gives its text. */
  async answer(agrees, act) {
    const asked = this.page.waitForEvent('dialog').then(async (dialog) => {
      await (agrees ? dialog.accept() : dialog.dismiss());
      return dialog.message();
    });
    return (await Promise.all([asked, act()]))[0];
  }

  waitForDecisions(count) {
    const text = count === 0 ? 'No decisions yet' : `${count} decision${count === 1 ? '' : 's'}`;
    return this.page.getByRole('region', { name: 'Decisions and export' }).getByText(text, { exact: true }).waitFor();
  }

  /** The names and the ruling in each decided row. */
  async decided() {
    await this.show('Decided');
    const [rows, rulings] = [await this.rows(), await this.list.locator('.badge').allTextContents()];
    await this.show('All');
    return rows.map((names, row) => [...names, rulings[row]]).sort();
  }

  loadDecisions(file) {
    return this.page.getByLabel('Load decisions').setInputFiles(file);
  }

  waitUntilSaved() {
    return this.page.getByText('Saved in this browser.').waitFor();
  }

  async reload() {
    await this.waitUntilSaved();
    await this.page.reload();
  }

  async newTab() {
    const page = await this.page.context().newPage();
    await page.goto(this.page.url());
    return new DemoPage(page);
  }

  pick(side, control, label) {
    return this.zone(side).getByRole('combobox', { name: control }).selectOption({ label });
  }

  picked(side, control) {
    return this.zone(side).getByRole('combobox', { name: control }).locator('option:checked').textContent();
  }

  zone(side) {
    return this.page.getByRole('region', { name: `Set ${side}` });
  }

  choose(side, files) {
    return this.page.getByLabel(`Choose files for Set ${side}`).setInputFiles(files);
  }

  async drop(side, files) {
    const dataTransfer = await this.page.evaluateHandle(
      (contents) => {
        const transfer = new DataTransfer();
        for (const { name, type, bytes } of contents) {
          transfer.items.add(new File([new Uint8Array(bytes)], name, { type }));
        }
        return transfer;
      },
      files.map(({ name, mimeType, buffer }) => ({ name, type: mimeType, bytes: [...buffer] })),
    );
    await this.zone(side).dispatchEvent('drop', { dataTransfer });
  }

  /** Only the browser itself can make a drop that holds a folder. */
  async dropFolder(side, path) {
    await this.zone(side).scrollIntoViewIfNeeded();
    const { x, y, width, height } = await this.zone(side).boundingBox();
    const drag = { x: x + width / 2, y: y + height / 2, data: { items: [], files: [path], dragOperationsMask: 1 } };
    const devTools = await this.page.context().newCDPSession(this.page);
    for (const type of ['dragEnter', 'dragOver', 'drop']) {
      await devTools.send('Input.dispatchDragEvent', { type, ...drag });
    }
  }

  async match({ a, b }) {
    await this.choose('A', a);
    await this.choose('B', b);
    await this.waitForStatus('Found');
    await this.show('All');
  }

  /** From now on, even items that seem to have no partner get one. */
  async pairAll() {
    await this.button('Options').click();
    await this.page.getByRole('checkbox', { name: 'Pair as many as possible' }).check();
    await this.button('Options').click();
  }

  waitForStatus(text) {
    return this.page.getByRole('status').filter({ hasText: text }).waitFor();
  }

  /** It then lists them all, and not only the doubtful ones. */
  async waitForPairs(count) {
    await this.waitForStatus(`Found ${count} pair`);
    await this.show('All');
  }

  chooseMethod(label) {
    return this.page.getByRole('combobox', { name: 'Method' }).selectOption({ label });
  }

  async solveAgain() {
    await this.button('Solve again').click();
    await this.waitForStatus('Found');
  }

  /** Presses Cancel from inside the page as soon as it appears, so that no machine is fast enough to finish first. */
  cancelNextRun() {
    return this.page.getByText('Cancel', { exact: true }).evaluate((button) => {
      const observer = new MutationObserver(() => {
        observer.disconnect();
        button.click();
      });
      observer.observe(button, { attributeFilter: ['style'] });
    });
  }

  async decide(name, action) {
    await this.search.fill(name);
    await this.button(action).click();
    await this.search.fill('');
  }

  async pairByHand(name, partner) {
    await this.search.fill(name);
    await this.page.getByRole('searchbox', { name: 'Find another partner' }).fill(partner);
    await this.button(`Pair with ${partner}`).click();
    await this.search.fill('');
  }

  /** A label without its count fits any count. */
  async show(label) {
    const choice = this.page.getByRole('combobox', { name: 'Show' });
    const value = await choice.getByRole('option', { name: label }).getAttribute('value');
    if ((await choice.inputValue()) !== value) await choice.selectOption(value);
  }

  async exported(buttonName) {
    const [download] = await Promise.all([this.page.waitForEvent('download'), this.button(buttonName).click()]);
    return buffer(await download.createReadStream());
  }

  async exportedTable(buttonName) {
    return parseTable(await this.exported(buttonName));
  }

  /** The names in each row. It scrolls through the list, since only the rows in view exist. */
  rows() {
    return this.list.evaluate(async (list) => {
      const rows = [];
      for (let top = 0; top < list.scrollHeight; top += list.clientHeight) {
        list.scrollTop = top;
        await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
        for (const row of list.querySelectorAll('[role=option]')) {
          rows[row.ariaPosInSet - 1] = [...row.querySelectorAll('.item')].map(
            (item) => (item.querySelector('.name') ?? item).textContent,
          );
        }
      }
      return rows;
    });
  }

  namesIn(locator) {
    return locator.locator('.name').allTextContents();
  }

  /** The centre of a cell, with `count` cells in view each way. */
  async cellPosition(row, column, count) {
    const { width } = await this.heatmap.boundingBox();
    return { x: ((column + 0.5) * width) / count, y: ((row + 0.5) * width) / count };
  }

  async namesUnderPointer(position) {
    await this.heatmap.hover({ position });
    return this.namesIn(this.tooltip);
  }

  /** For each row of the whole heatmap, the column that is drawn brightest. */
  async brightestColumns(count) {
    return this.heatmap.evaluate(async (canvas, cells) => {
      await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
      const { data, width } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      const centres = Array.from({ length: cells }, (_, cell) => Math.floor(((cell + 0.5) * width) / cells));
      return centres.map((y) => {
        const lightness = centres.map((x) => data[4 * (y * width + x)] + data[4 * (y * width + x) + 1]);
        return lightness.indexOf(Math.max(...lightness));
      });
    }, count);
  }
}
