import { readSet } from 'convex-kernelized-sorting/files';

export async function readArchive(bytes) {
  const { set, skipped } = await readSet([new File([bytes], 'documents.zip')]);
  return [...set.documents, ...skipped.map(({ message }) => message)].join();
}

export const fetchAndReadArchive = async () => readArchive(await (await fetch('/documents.zip')).blob());
