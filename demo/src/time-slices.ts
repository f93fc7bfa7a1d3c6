const SLICE_MILLISECONDS = 12;

/** A loop over `count` steps that pauses now and then, so that the page stays responsive. */
export async function inTimeSlices(count: number, step: (index: number) => void): Promise<void> {
  let sliceStart = performance.now();
  for (let index = 0; index < count; index++) {
    step(index);
    if (performance.now() - sliceStart < SLICE_MILLISECONDS) continue;
    await nextTask();
    sliceStart = performance.now();
  }
}

/** Unlike a timer, a message is not delayed in a background tab. */
export function nextTask(): Promise<unknown> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = resolve;
    port2.postMessage(undefined);
  });
}
