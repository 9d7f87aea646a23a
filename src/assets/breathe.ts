const SLICE_MS = 12;

let sliceEnd = 0;

/** Lets other tasks run if the page's jobs have had their share. A message, since hidden tabs slow timers down. */
export async function breathe(): Promise<void> {
  if (performance.now() < sliceEnd) return;
  await new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(0);
  });
  sliceEnd = performance.now() + SLICE_MS;
}
