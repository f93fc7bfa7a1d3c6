// What the readers need of a browser. node.ts exports the same names.
import { CksError } from '../../common/error.js';

export { decodeImage } from '../images/decode-browser.js';

/** Not a timer, because a tab in the background gets only one of those a second. */
export function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}

export function listPath(path: string): never {
  throw new CksError('invalid-input', `'${path}' is a path, which only Node can read. Pass a list of Files.`);
}
