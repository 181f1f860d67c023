import { expect, test } from "vitest";
import { redirect } from "../harness/loopback-site";
import { BLOCK_ALL, BLOCK_PRIVATE, interceptOutput, outputsOf, ownBrowser, useBrowser } from "./browser";
import { serve } from "./sites";
import { pressWithControl, typeInEditor } from "./typing";

const lab = useBrowser();
const COLLEAGUES = `${BLOCK_PRIVATE}Disallow: /theirs/\n`;

async function editorOn(robots) {
  const site = await serve({ "/robots.txt": robots });
  const workbench = await lab.driver.openWorkbench(site.origin);
  await workbench.waitFor(/./, ".editor-bar");
  await interceptOutput(workbench);
  const stored = () => lab.stored(`draft ${site.origin}`);
  return { site, workbench, stored, draft: () => expect.poll(async () => (await stored())?.text) };
}

const comeBack = (view) => view.run((page) => page.dispatchEvent(new page.Event("focus")));

/** Firefox never reports that an extension's page has loaded. */
async function reload(view) {
  await view.run((page) => {
    page.document.body.textContent = "";
    page.setTimeout(() => page.location.reload());
  });
  await view.waitFor("Robots Lens", "h1");
}

test("a colleague's change holds back the download, merges, and stays merged", async () => {
  const { site, workbench, stored, draft } = await editorOn(BLOCK_PRIVATE);
  await typeInEditor(workbench, "Disallow: /mine/");
  await draft().toContain("/mine/");
  site.routes["/robots.txt"] = COLLEAGUES;
  await workbench.click("Download");
  await workbench.waitFor("Nothing was downloaded");
  await workbench.click("Merge them");
  await workbench.click("Download");
  const merged = `${COLLEAGUES}Disallow: /mine/\n`;
  await expect.poll(() => outputsOf(workbench)).toEqual([merged]);

  site.routes["/robots.txt"] = merged;
  await workbench.click("Fetch live again");
  await expect.poll(async () => (await stored()).base).toBe(merged);
  await typeInEditor(workbench, "# more");
  await draft().toContain("# more");
  expect(await workbench.text(".notices")).toBe("");
});

test("a draft begun during a 503 learns of the file when the user comes back", async () => {
  const { site, workbench, draft } = await editorOn({ status: 503 });
  await workbench.waitFor("could not be read", ".editor-bar");
  await typeInEditor(workbench, "User-agent: *\nDisallow: /mine/");
  await draft().toContain("/mine/");
  site.routes["/robots.txt"] = BLOCK_PRIVATE;
  await expect
    .poll(() => comeBack(workbench).then(() => workbench.text(".notices")))
    .toContain("lacks some of its lines");
  await workbench.click("Merge them");
  await draft().toBe(`${BLOCK_PRIVATE}Disallow: /mine/\n`);
});

test("neither Undo nor Discard takes back another tab's typing", async () => {
  const { site, workbench: first, stored, draft } = await editorOn(BLOCK_PRIVATE);
  const second = await lab.driver.openWorkbench(site.origin);
  await typeInEditor(first, "# one");
  await second.waitFor("# one");
  await typeInEditor(second, "");
  await pressWithControl(second, "z");
  await typeInEditor(second, " two");
  await draft().toBe(`${BLOCK_PRIVATE}# one two`);
  await first.waitFor("# one two");

  await first.run(({ browser }) => {
    browser.storage.local.set = () => Promise.reject(new Error("Storage is full."));
  });
  await typeInEditor(first, " lost");
  await first.waitFor("Could not save");
  await typeInEditor(second, " three");
  await draft().toContain("three");
  await first.click("Discard draft");
  await first.waitFor("# one two three");
  expect((await stored()).text).toContain("three");
});

test("Latin-1 rules keep their meaning, and an HTML page is no file to add to", async () => {
  const { site, workbench, draft } = await editorOn({ body: Buffer.from("User-agent: *\nDisallow: /é\n", "latin1") });
  await workbench.fill(".test-urls textarea", "/%E9");
  await typeInEditor(workbench, "# mine");
  await draft().toBe("User-agent: *\nDisallow: /%E9\n# mine");
  await workbench.waitFor("/%E9 line 2 Blocked", ".test-urls");

  await workbench.click("Discard draft");
  site.routes["/robots.txt"] = "<!doctype html><title>Shop</title>";
  await workbench.click("Fetch live again");
  await workbench.waitFor(/it is an HTML page.*New file/);
  await typeInEditor(workbench, "# new");
  await draft().toBe("# new");
});

test("a tab comes back to its site, view and URLs, but a site that was only visited is not kept", async () => {
  const restart = () => lab.driver.api((api) => api.storage.session.clear());
  const { site, workbench } = await editorOn(BLOCK_PRIVATE);
  await workbench.fill(".test-urls textarea", "/private/typed");
  await expect.poll(() => lab.everythingIn("local")).toContain("/private/typed");
  await workbench.click("Compare");
  const other = await serve({ "/robots.txt": BLOCK_ALL });
  await workbench.fill("[aria-label=After]", "url");
  await workbench.fill("[name=address]", other.origin, true);
  await workbench.waitFor("Verdicts change");
  await reload(workbench);
  await workbench.waitFor(new RegExp(`${other.origin}/robots.txt.*Verdicts change`));
  expect(await lab.everythingIn("local")).not.toContain(other.origin);
  await restart();
  await reload(workbench);
  await workbench.waitFor(`${site.origin}/robots.txt · 200 OK`);
  expect(await workbench.run((page) => page.location.href)).not.toContain(String(site.origin.slice(7)));
  await workbench.click("Editor");
  await workbench.waitFor("/private/typed line 2 Blocked", ".test-urls");

  const visited = await serve({ "/robots.txt": BLOCK_ALL });
  const popup = await lab.popupOn(`${visited.origin}/page`);
  const opened = await lab.driver.pageOpenedBy(() => popup.click("Open workbench"));
  await reload(opened);
  await opened.waitFor("/page line 2 Blocked", ".test-urls");
  await restart();
  await reload(opened);
  await opened.waitFor(new RegExp(`site was forgotten.*Recent sites ${site.origin}`));
  expect(await lab.everythingIn("local")).not.toContain(visited.origin);
});

test("a tab's address brings back its site, view, draft and URLs after the browser has closed", async () => {
  const site = await serve({ "/robots.txt": BLOCK_PRIVATE });
  const own = await ownBrowser();
  const workbench = await own.driver.openWorkbench(site.origin);
  await workbench.waitFor("Live file");
  await workbench.fill(".test-urls textarea", "/mine/typed");
  await typeInEditor(workbench, "Disallow: /mine/");
  await expect
    .poll(() => own.driver.api(async (api) => JSON.stringify(await api.storage.local.get(null))))
    .toContain("Disallow: /mine/");
  await workbench.click("Compare");
  await workbench.waitFor("Verdicts change");
  const address = await workbench.run((page) => page.location.href);
  await own.driver.browser.close();

  await own.start();
  const restored = await own.driver.pageOpenedBy(() => own.driver.api((api, url) => api.tabs.create({ url }), address));
  await restored.waitFor(new RegExp(`${site.origin}/robots.txt.*Verdicts change`));
  await restored.click("Editor");
  await restored.waitFor("/mine/typed live: allowed line 3 Blocked", ".test-urls");
});

test("the user's login shows the file behind it, once they choose it", async () => {
  const staging = await serve({
    "/enter": { headers: { "set-cookie": "session=secret; Path=/" }, body: "Welcome" },
    "/robots.txt": ({ headers }) => (headers.cookie?.includes("session=secret") ? BLOCK_ALL : redirect("/login")),
  });
  const { workbench } = await editorOn("User-agent: *\nAllow: /\n");
  await workbench.click("Compare");
  await workbench.fill("[aria-label=After]", "url");
  await workbench.fill("[name=address]", staging.origin, true);
  await workbench.waitFor(/Could not compare.*After: it answers with a sign-in page/);
  await workbench.click("Use my login");
  await workbench.waitFor("No open tab is signed in");

  await lab.visit(`${staging.origin}/enter`);
  await workbench.page.bringToFront();
  await workbench.click("Use my login now");
  await workbench.waitFor(/This rests on your login.*Verdicts change.*allowed \(line 2\) → blocked \(line 2\)/);
  await workbench.fill("[name=site]", staging.origin, true);
  await workbench.click("Editor");
  await workbench.waitFor(/This rests on your login.*Live file.*Disallow: \//);
  expect((await lab.everythingIn("local")) + (await lab.everythingIn("session"))).not.toContain("secret");
  await workbench.click("Stop using my login");
  await workbench.waitFor("could not be read", ".editor-bar");
});

test("a tab's Basic authentication serves too, for a file of many pieces", async () => {
  const large = `${BLOCK_ALL}${"# filler\n".repeat(90_000)}`;
  const challenge = { status: 401, headers: { "www-authenticate": 'Basic realm="Staging"' } };
  const guarded = (answer) => (request) => (request.headers.authorization ? answer : challenge);
  const site = await serve({ "/robots.txt": guarded(large), "*": guarded("<!doctype html><p>Inside") });
  const tab = await lab.driver.openTab(`http://user:secret@${site.origin.slice(7)}/`);
  await tab.page.goto(`${site.origin}/inside`);
  const workbench = await lab.driver.openWorkbench(site.origin);
  await workbench.waitFor("401 Unauthorized");
  await workbench.click("Use my login");
  await workbench.waitFor("Live file");
  await interceptOutput(workbench);
  await workbench.click("Download");
  await expect.poll(async () => (await outputsOf(workbench))[0] === large).toBe(true);
});
