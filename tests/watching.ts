import { expect } from "vitest";

export function watchRecord(origin, text) {
  const hops = [{ url: `${origin}/robots.txt`, status: 200 }];
  return {
    golden: { hops, failure: null, contentType: "text/plain", body: btoa(text), fetchedAt: 1 },
    pages: [`${origin}/page`],
    bots: [],
  };
}

export const ringAlarm = (lab) => lab.driver.api((api) => api.alarms.create("watch", { when: Date.now() }));

/** Moves a site's last check into the past, and lets the background check it on its own schedule. */
export async function checkAfter(lab, origin, minutes) {
  const status = await lab.stored(`status ${origin}`);
  const earlier = (time) => Math.max(1, time - minutes * 60_000);
  const problems = status.problems.map((problem) => ({ ...problem, since: earlier(problem.since) }));
  const started = Date.now();
  await lab.store(`status ${origin}`, { ...status, checkedAt: earlier(status.checkedAt), problems });
  await expect
    .poll(() => ringAlarm(lab).then(async () => (await lab.stored(`status ${origin}`)).checkedAt), { interval: 300 })
    .toBeGreaterThanOrEqual(started);
}

/** The ids of the notifications on show, which are then dismissed. */
export function takeNotifications(lab) {
  return lab.driver.api(async (api) => {
    const ids = Object.keys(await api.notifications.getAll());
    for (const id of ids) await api.notifications.clear(id);
    return ids;
  });
}
