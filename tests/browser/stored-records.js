// The page's database as JSON. Both functions run in the page, so each stands alone.

/** Every record of every store, with what JSON lacks written as `{ $: type, value }`. */
export async function dumpRecords() {
  const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  async function encode(value) {
    if (value === undefined) return { $: 'undefined' };
    if (value instanceof File) {
      return { $: 'File', name: value.name, value: [...new Uint8Array(await value.arrayBuffer())] };
    }
    if (value instanceof Set || ArrayBuffer.isView(value)) return { $: value.constructor.name, value: [...value] };
    if (Array.isArray(value)) return Promise.all(value.map(encode));
    if (typeof value !== 'object' || value === null) return value;
    const entries = Object.entries(value).map(async ([key, inner]) => [key, await encode(inner)]);
    return Object.fromEntries(await Promise.all(entries));
  }
  const database = await result(indexedDB.open('convex-kernelized-sorting'));
  const stores = {};
  for (const name of database.objectStoreNames) {
    const store = database.transaction(name).objectStore(name);
    const [keys, values] = await Promise.all([result(store.getAllKeys()), result(store.getAll())]);
    stores[name] = { keyPath: store.keyPath, keys, values: await encode(values) };
  }
  database.close();
  return { version: database.version, stores };
}

/** Makes the database anew from the text of a dump. */
export async function restoreRecords(text) {
  function decode(value) {
    if (Array.isArray(value)) return value.map(decode);
    if (typeof value !== 'object' || value === null) return value;
    if (value.$ === 'undefined') return undefined;
    if (value.$ === 'File') return new File([new Uint8Array(value.value)], value.name);
    if (value.$) return new globalThis[value.$](value.value);
    return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, decode(inner)]));
  }
  const { version, stores } = JSON.parse(text);
  indexedDB.deleteDatabase('convex-kernelized-sorting');
  const request = indexedDB.open('convex-kernelized-sorting', version);
  request.onupgradeneeded = () => {
    for (const [name, { keyPath, keys, values }] of Object.entries(stores)) {
      const store = request.result.createObjectStore(name, { keyPath });
      for (const [at, value] of decode(values).entries()) store.put(value, keyPath ? undefined : keys[at]);
    }
  };
  await new Promise((resolve) => request.addEventListener('success', resolve));
  request.result.close();
}
