import { expect, test } from "vitest";
import { publisherSites } from "../demo/publishers";
import { PROBED_BOTS } from "../lib/access/companies";
import { parseRobots } from "../lib/robots/robots";
import { interceptOutput, outputsOf, useBrowser } from "./browser";
import { deadOrigin, serve } from "./sites";

const lab = useBrowser();

const publisher = (name) => serve({ ...publisherSites[name][1] });

async function botsPanelOn(url) {
  const tab = await lab.visit(url);
  const popup = await lab.driver.openPopup();
  await popup.click("Bots");
  return { tab, popup };
}

async function accessViewOn(origin, part) {
  const workbench = await lab.driver.openWorkbench(origin);
  await workbench.click("AI access");
  await workbench.click(part);
  return workbench;
}

const tick = (view, label) =>
  view.run((page, name) => page.document.querySelector(`[aria-label="${name}"]`).click(), label);

test("the popup answers by company, product and preference, and leaves the toolbar's bot alone", async () => {
  const { origin } = await publisher("newspaper");
  const { tab, popup } = await botsPanelOn(`${origin}/exclusive`);
  await popup.waitFor(/OpenAI AI training: Closed singled out AI search: Open User fetch: Open/, ".companies");
  await popup.click("Whole site");
  await popup.click("OpenAI");
  await popup.waitFor(
    /GPTBot .* Whole site Closed: line 10, Disallow: \/ OAI-SearchBot .* like everyone/,
    ".company[open]",
  );
  await popup.waitFor("Google AI Overviews and AI Mode May not The page has nosnippet.", ".products");
  await popup.waitFor("Mixed signals on AI answers: permitted by line 3, and forbidden by a meta tag", ".preferences");
  await popup.waitFor(/__usage_ai-training.*License/, ".preferences");

  await popup.click("SEO:");
  await popup.click("AhrefsBot");
  await popup.waitFor("AhrefsBot has no group of its own");
  await lab.titleOf(tab).toContain("Googlebot");
  await popup.click("Use AhrefsBot");
  await lab.titleOf(tab).toContain("AhrefsBot");
});

test("one click asks the server once as each bot, and flags where it contradicts the file", async () => {
  const site = await publisher("firewalled");
  const { popup } = await botsPanelOn(`${site.origin}/`);
  const askedAsBots = () =>
    site
      .requestsFor("/")
      .filter(({ headers }) => PROBED_BOTS.some(({ userAgent }) => userAgent === headers["user-agent"]));
  await popup.waitFor("all open", ".companies");
  expect(askedAsBots()).toEqual([]);
  await popup.click("Ask the server");
  await popup.waitFor(/refuses 3 bots that robots.txt allows: OAI-SearchBot, .*403.* only impostors/, "#panel", 60_000);
  await popup.waitFor("AI search: Open server refuses", ".companies");
  expect(
    askedAsBots()
      .map(({ headers }) => headers["user-agent"])
      .sort(),
  ).toEqual([...new Set(PROBED_BOTS.map(({ userAgent }) => userAgent))].sort());
});

test("the workbench reads a page's header, and switches edit the present file", async () => {
  const { origin } = await publisher("newspaper");
  const workbench = await accessViewOn(origin, "This site");
  await workbench.fill("[name=page]", "/press-release", true);
  await workbench.waitFor("permitted by the Content-Usage header, and forbidden by line 3");

  const draft = async () => parseRobots((await lab.stored(`draft ${origin}`))?.text ?? "");
  const isAllowed = (path, bot) => expect.poll(async () => (await draft()).check(path, bot).allowed);
  await workbench.click("Set the policy");
  await workbench.waitFor("Pick a policy");
  for (const shown of ["Apply", "Pick a policy"]) {
    await tick(workbench, "Block Perplexity");
    await workbench.waitFor(shown);
  }
  await tick(workbench, "Block Perplexity");
  await workbench.waitFor("PerplexityBot", ".notice");
  await tick(workbench, "Block GPTBot");
  await workbench.click("Apply");
  await isAllowed("/", "Perplexity-User").toBe(false);
  await isAllowed("/", "GPTBot").toBe(true);
  await isAllowed("/account/", "GPTBot").toBe(false);
  await isAllowed("/", "ClaudeBot").toBe(false);
});

test("“Block training, stay in search” states the preference too", async () => {
  const { origin } = await publisher("firewalled");
  const workbench = await accessViewOn(origin, "Set the policy");
  await workbench.click("Block training, stay in search");
  await workbench.click("Apply");
  await expect
    .poll(async () => (await lab.stored(`draft ${origin}`))?.text)
    .toContain("User-agent: __usage_ai-training");
  await workbench.click("This site");
  await workbench.click("Your draft");
  await workbench.waitFor("AI training all closed AI search all open User fetch all open", ".companies .heading");
});

test("sites are compared, exported and saved, and one that cannot be read is unknown", async () => {
  const sites = await Promise.all(["newspaper", "magazine", "firewalled"].map(publisher));
  const dead = await deadOrigin();
  const workbench = await accessViewOn(undefined, "Compare sites");
  await workbench.fill("textarea", `${sites.map(({ origin }) => `${origin}/a`).join(", ")}\n${dead}\nnot a site`);
  await workbench.click("Compare these sites");
  await workbench.waitFor("4 sites, of which 1 could not be read");
  await workbench.waitFor(/Left out.*not a site/);
  await workbench.waitFor("GPTBot AI training 1 of 3 blocks this 1 partly 1 unknown", ".site-grid");
  await workbench.waitFor(`${dead} Unknown · robots.txt could not be read`, ".site-grid");

  await workbench.click("By company");
  await workbench.waitFor(
    /OpenAI 3 bots 1 of 3 blocks this 1 of them only some bots .* Closed to 1 of 3/,
    ".site-grid",
  );
  await interceptOutput(workbench);
  await workbench.click("Export CSV");
  await expect
    .poll(async () => (await outputsOf(workbench))[0])
    .toMatch(/^Site,OpenAI,Anthropic,.*\r\n.*,Closed to 1 of 3,/);

  await workbench.fill(".saved-grids input", "Rivals", true);
  await workbench.waitFor("Rivals 4 sites", ".saved-grids");
  const later = await accessViewOn(undefined, "Compare sites");
  await later.click("Rivals");
  await later.waitFor("1 of 3 blocks this", ".site-grid");
  expect(sites.map(({ requests }) => requests.map(({ path }) => path))).toEqual(Array(3).fill(["/robots.txt"]));
});

test("Stop keeps the sites that were checked, and calls the rest unknown", async () => {
  const [quick, silent] = [await publisher("newspaper"), await serve({ "/robots.txt": () => undefined })];
  const workbench = await accessViewOn(undefined, "Compare sites");
  await workbench.fill(".access-view textarea", `${quick.origin}\n${silent.origin}`);
  await workbench.click("Compare these sites");
  await workbench.waitFor("Checked 1 of 2 sites");
  await workbench.click("Stop");
  await workbench.waitFor(/1 of 1 blocks this 1 unknown.*Unknown · Stopped before this site was checked/, ".site-grid");
});
