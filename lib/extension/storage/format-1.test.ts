import { readFileSync } from "node:fs";
import { beforeEach, describe, expect, test } from "vitest";
import { fakeSite, local, resetBrowser } from "../../../tests/fake-watch";
import { describeProblem } from "../../text/watch-problems";
import { exportAll, importBackup, readBackup, unreadableKeys } from "./backup";
import { readRecord } from "./records";
import { readKey } from "./schemas";

// Release 1.0 wrote the export in Chromium and the profile in Firefox, while its sites answered as in the third file.
const fixture = (name) => readFileSync(`tests/fixtures/${name}.json`, "utf8");
const EXPORT = fixture("export-format-1");
const PROFILE = JSON.parse(fixture("profile-format-1"));
const SITES = JSON.parse(fixture("format-1-sites"));

function siteAt(host) {
  const { robots, page } = SITES[host];
  return fakeSite(`http://${host}`, { "/robots.txt": robots === "reset" ? { cause: "network" } : robots, "*": page });
}

describe.each([
  ["a profile", PROFILE, () => local.set(PROFILE)],
  ["an export", JSON.parse(EXPORT).records, () => importBackup(readBackup(EXPORT), "replace")],
])("%s of format 1", (_, records, load) => {
  beforeEach(() => {
    resetBrowser();
    return load();
  });

  test("comes through whole, and so does an export of it", async () => {
    const damaged = await unreadableKeys();
    expect(damaged).toEqual(records === PROFILE ? ["watch http://corrupt.test"] : []);
    const exported = await exportAll();
    await local.clear();
    await importBackup(readBackup(exported), "replace");
    for (const [key, { value }] of Object.entries(records).filter(([key]) => !damaged.includes(key))) {
      const { kind, site } = readKey(key);
      const read = await readRecord(kind, site);
      if (kind === "watch")
        expect(read).toMatchObject({ approved: value.golden, pages: value.pages, bots: value.bots });
      else if (kind === "status") expect(read.checkedAt).toBe(value.checkedAt);
      else expect(read).toEqual(value);
    }
  });

  test.each([
    ["changed.test", "The rules differ"],
    ["blocked.test", "now blocks 20 watched URLs"],
    ["failing.test", "answers 503"],
    ["unreachable.test", "Could not reach"],
    ["disappeared.test", "has disappeared: it answers 404"],
    ["production.test", "Production is closed to Googlebot"],
    ["staging.test", "Staging is open to Googlebot"],
    ["corrupt.test", "is damaged"],
  ])("keeps the incident of %s, without a second alarm", async (host, words) => {
    const site = siteAt(host);
    const { problems } = await site.status();
    expect(describeProblem(`http://${host}`, problems[0])[0]).toContain(words);
    expect(problems[0].since).toBe(records[`status http://${host}`].value.problems[0].since);
    expect(await site.state()).toBe("incident");
    expect([await site.check(1, 3, 60), await site.state()]).toEqual([[], "incident"]);
  });

  test("keeps a comparison that did not finish", async () => {
    expect(await siteAt("unfinished.test").status()).toMatchObject({
      problems: [{ kind: "file-changed", bots: null, untoldSince: null }],
      notified: ["file-changed"],
    });
  });

  test("goes on from where it was: a second sighting, a worse deploy and a recovery all notify", async () => {
    const [calm, pending, changed, production] = ["calm", "pending", "changed", "production"].map((name) =>
      siteAt(`${name}.test`),
    );
    expect([await calm.check(1), await calm.state()]).toEqual([[], "calm"]);
    // The first sighting is weeks old, and too old to confirm an outage.
    expect([await pending.check(3), await pending.state()]).toEqual([[], "confirming"]);
    expect(await pending.check(3)).toEqual([expect.stringContaining("answers 500")]);
    changed.routes["/robots.txt"] = "User-agent: *⏎Disallow: /";
    expect(await changed.check(1, 3)).toEqual([expect.stringContaining("now blocks")]);
    delete production.routes["*"];
    expect(await production.check(1)).toEqual([expect.stringContaining("Recovered")]);
  });
});
