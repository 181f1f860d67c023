/** Scripts often set their tags after load or after pushState, so the page is read again this much later. */
const DELAYS_MS = [1_000, 4_000];

const looks = new Map<number, { timers: ReturnType<typeof setTimeout>[]; isEarly: boolean }>();

export function cancelLooks(tabId: number): void {
  for (const timer of looks.get(tabId)?.timers ?? []) clearTimeout(timer);
  looks.delete(tabId);
}

export function scheduleLooks(tabId: number, isLoading: boolean, look: () => void): void {
  cancelLooks(tabId);
  const onTime = (): void => {
    scheduled.isEarly = false;
    look();
  };
  const scheduled = { timers: DELAYS_MS.map((delay) => setTimeout(onTime, delay)), isEarly: isLoading };
  looks.set(tabId, scheduled);
}

/** The page has only begun to load. Reading it now would find few of its tags, and slow it down. */
export function isEarly(tabId: number): boolean {
  return looks.get(tabId)?.isEarly ?? false;
}
