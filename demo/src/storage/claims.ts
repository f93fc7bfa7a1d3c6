// Which tab may write to which saved workspace.

const SESSION_KEY = 'cks-workspace';
/** After a reload, the page before may take a moment to let go. */
const WAIT_MILLISECONDS = 400;

/** Absent from pages that are not served securely. There, no tab writes to a workspace that it did not start. */
const locks: LockManager | undefined = navigator.locks;

const lockName = (id: string) => `cks-workspace ${id}`;

type Release = () => void;

/** The browser is asked, and not timed: on a busy device even a free lock is slow to come. */
function claimIfFree(id: string): Promise<Release | undefined> {
  return new Promise((resolve) => {
    const hold = (lock: Lock | null) => (lock ? new Promise<void>((release) => resolve(release)) : resolve(undefined));
    const request = locks?.request(lockName(id), { ifAvailable: true }, hold);
    (request ?? Promise.reject()).catch(() => resolve(undefined));
  });
}

/** Takes a workspace for this tab until the page is left. Resolves to a way to let go sooner, or to nothing if it is taken. */
export async function claim(id: string): Promise<Release | undefined> {
  const release = await claimIfFree(id);
  if (release || !locks) return release;
  await new Promise((resolve) => setTimeout(resolve, WAIT_MILLISECONDS));
  return claimIfFree(id);
}

export async function isClaimed(id: string): Promise<boolean> {
  const { held = [] } = (await locks?.query()) ?? {};
  return held.some(({ name }) => name === lockName(id));
}

/** The workspace that this tab comes back to after a reload. */
export const tabWorkspace = {
  get: () => sessionStorage.getItem(SESSION_KEY),
  set: (id: string) => sessionStorage.setItem(SESSION_KEY, id),
};
