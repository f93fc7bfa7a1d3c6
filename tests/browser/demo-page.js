/** The demo as a person meets it: by labels, roles and what is drawn. */
export class DemoPage {
  constructor(page) {
    this.page = page;
    this.list = page.getByRole('listbox', { name: 'Hard matches' });
    this.selected = this.list.getByRole('option', { selected: true });
    this.heatmap = page.getByLabel('Soft-match heatmap');
    this.tooltip = page.getByRole('tooltip');
  }

  button(name) {
    return this.page.getByRole('button', { name, exact: true });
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
    await this.waitForPairs(Math.min(a.length, b.length));
  }

  waitForStatus(text) {
    return this.page.getByRole('status').filter({ hasText: text }).waitFor();
  }

  waitForPairs(count) {
    return this.waitForStatus(`Found ${count} pair`);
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
  brightestColumns(count) {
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
