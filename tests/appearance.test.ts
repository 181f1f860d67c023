import { mkdirSync } from "node:fs";
import { expect, test } from "vitest";
import { Camera } from "../harness/camera";
import { redirect } from "../harness/loopback-site";
import { BLOCK_ALL, BLOCK_PRIVATE, isFirefox, useBrowser } from "./browser";
import { deadOrigin, serve } from "./sites";
import { watchRecord } from "./watching";

const FOLDER = `.output/screenshots/${process.env.BROWSER_NAME}`;
const LONG = "very-long-name-".repeat(20);
const lab = useBrowser({ recording: true });

async function violationsIn(page) {
  if (!page.axe)
    await new Promise((onload) =>
      page.document.head.append(Object.assign(page.document.createElement("script"), { src: "/axe.js", onload })),
    );
  return (await page.axe.run()).violations.map(({ id, nodes }) => `${id} at ${nodes[0].target}`);
}

const scrolls = ({ document }, side) =>
  [...document.querySelectorAll("html, body, #panel")]
    .filter((box) => box[`scroll${side}`] > box[`client${side}`] + 1)
    .map((box) => `${box.id || box.localName}: ${box[`scroll${side}`]} in ${box[`client${side}`]}`);

/** Saves a screenshot in each theme, and expects no axe violation and no sideways scrolling. */
async function inspect(path, name, camera = new Camera(lab.driver, path)) {
  const view = lab.driver.viewOf(path);
  mkdirSync(FOLDER, { recursive: true });
  for (const theme of ["light", "dark"]) {
    await camera.setTheme(theme);
    await expect
      .poll(() => view.run((page) => page.matchMedia("(prefers-color-scheme: dark)").matches))
      .toBe(theme === "dark");
    expect.soft(await view.run(violationsIn), `${name} ${theme}`).toEqual([]);
    await camera.save(`${FOLDER}/${name}-${theme}.png`);
  }
  expect.soft(await view.run(scrolls, "Width"), `${name} scrolls sideways`).toEqual([]);
}

test("the popup's first screen in each state, which needs no scrolling", async () => {
  const { shop, missing, failing, challenged, moved, faulty, staging } = lab.demo;
  const urls = {
    noindex: `${shop.origin}/thanks`,
    busiest: `${shop.origin}/boots`,
    blocked: `${shop.origin}/old/offer`,
    gone: `${shop.origin}/gone`,
    down: await deadOrigin(),
  };
  for (const [name, { origin }] of Object.entries({ shop, missing, failing, challenged, moved, faulty, staging }))
    urls[name] = `${origin}/`;
  for (const [name, url] of Object.entries(urls)) {
    const popup = await lab.popupOn(url);
    await inspect("/popup.html", `popup-${name}`);
    expect.soft(await popup.run(scrolls, "Height"), `${name} scrolls`).toEqual([]);
  }
  await lab.driver.openTab("about:blank");
  await lab.driver.openPopup();
  await inspect("/popup.html", "popup-internal");
});

async function longSite() {
  const site = await serve({}, `${"sub-".repeat(14)}domain.test`);
  Object.assign(site.routes, {
    "/robots.txt": redirect(`/${LONG}.txt`),
    [`/${LONG}.txt`]: `User-agent: ${LONG}\nUser-agent: *\nAllow: /${LONG.slice(50)}\nDisallow: /${LONG}\nDisalow: ${LONG}\nLicense: ${LONG}\n${`Sitemap: ${site.origin}/${LONG}.xml\n`.repeat(30)}`,
    "*": `<meta name=robots content="${LONG}"><link rel=canonical href="/${LONG}2"><img src="/${LONG}.png"><a href="/${LONG}">a</a>`,
  });
  return site;
}

async function inspectPanels(path, prefix, camera) {
  const view = lab.driver.viewOf(path);
  const steps = {
    Page: ["Resources", "Outline", "Get status"],
    Bots: ["OpenAI"],
    File: [],
    Site: ["Staging", "Compare hosts"],
  };
  for (const [tab, clicks] of Object.entries(steps)) {
    for (const name of [tab, ...clicks]) await view.click(name);
    await expect.poll(() => view.text("#panel")).not.toMatch(/Fetching…|Checking…|Outlining…/);
    await inspect(path, `${prefix}-${tab.toLowerCase()}`, camera);
  }
}

test("the popup's tabs and its bot picker", async () => {
  const popup = await lab.popupOn(`${lab.demo.shop.origin}/gallery`);
  await inspectPanels("/popup.html", "popup");
  await popup.click("Googlebot");
  await inspect("/popup.html", "popup-picker");
});

// Chromium never zooms a popup. There the side panel shows the same long values in as little room.
test.runIf(isFirefox)("the popup at 200% zoom, with very long values", async () => {
  await lab.popupOn(`${(await longSite()).origin}/${LONG}`);
  const camera = new Camera(lab.driver, "/popup.html");
  await camera.zoom(400, 300);
  await expect.poll(() => lab.driver.viewOf("/popup.html").run((view) => view.innerWidth)).toBeLessThanOrEqual(400);
  await inspectPanels("/popup.html", "popup-zoomed", camera);
});

async function inspectWorkbench(prefix, steps, origin) {
  const workbench = await lab.driver.openWorkbench(origin);
  const camera = new Camera(lab.driver, "/workbench.html");
  if (prefix === "zoomed") await camera.zoom(640, 400);
  for (const [name, clicks, shown] of steps) {
    for (const control of clicks) await workbench.click(control);
    await workbench.waitFor(shown, "#panel", 30_000);
    await expect.poll(() => workbench.text("[aria-busy=true]")).toBe("");
    await inspect("/workbench.html", `workbench-${prefix}-${name}`, camera);
  }
}

const EMPTY_VIEWS = ["Home", "Editor", "Compare", "Test URLs", "Audit", "AI access", "Logs", "Watch"];

test("the workbench's empty views", () =>
  inspectWorkbench(
    "empty",
    EMPTY_VIEWS.map((view) => [view.toLowerCase().replace(" ", "-"), [view], view === "Home" ? "Audit" : /example/i]),
  ));

const EXAMPLES = [
  ["audit", ["Audit", "Try an example"], /made-up shop.*noindex/],
  ["logs", ["Logs", "Try an example"], "forbidden"],
  ["urls", ["Test URLs", "Try an example"], "52,000 clicks"],
  ["access", ["AI access", "Try an example"], "OpenAI"],
  ["policy", ["Set the policy"], "Block training"],
  ["grid", ["Compare sites", "Try an example"], "made-up sites"],
];

test("the workbench's examples", () => inspectWorkbench("example", EXAMPLES));

test.each(["site", "zoomed"])("the workbench on a site: %s", async (prefix) => {
  const { origin } = prefix === "zoomed" ? await longSite() : lab.demo.shop;
  const text = `${BLOCK_PRIVATE}Disalow: /tmp/\nDisallow: /*.css$\nDisallow: /${prefix === "zoomed" ? LONG : "blog/"}\n\nUser-agent: GPTBot\nDisallow: /\n`;
  await lab.store(`draft ${origin}`, { text, base: "", cut: false, revision: "a", savedAt: 1 });
  await lab.store(`watch ${origin}`, watchRecord(origin, BLOCK_ALL));
  await expect.poll(() => lab.stored(`history ${origin}`), { timeout: 40_000 }).toHaveLength(1);
  const steps = [
    ["editor", [], /\d problems/],
    ["presets", ["Presets", "Block AI training"], "Apply"],
    ["compare", ["Compare"], /change/],
    ["urls", ["Test URLs", "Sitemaps", "Run test"], /URLs: |No URL was tested/],
    ["audit", ["Audit", "Audit site"], "Audit again"],
    ["access", ["AI access"], "OpenAI"],
    ["watch", ["Watch"], "127.0.0.1|domain.test"],
    ["settings", ["Settings"], "Your data"],
    ["home", ["Home"], "Drafts"],
  ].map(([name, clicks, shown]) => [name, clicks, new RegExp(shown, "i")]);
  await inspectWorkbench(prefix, steps, origin);
});

test.each(["welcome", "help"])("the %s page", async (name) => {
  await lab.driver.api((api, url) => api.tabs.create({ url }), `/${name}.html`);
  await lab.driver.viewOf(`/${name}.html`).waitFor("Robots Lens", "h1");
  await inspect(`/${name}.html`, name);
});

// Firefox's popup cannot be sent keys.
test.skipIf(isFirefox)("the popup works by keyboard alone", async () => {
  const popup = await lab.popupOn(`${lab.demo.shop.origin}/`);
  const { keyboard } = await lab.driver.popupPage();
  const press = async (...keys) => {
    for (const key of keys) await keyboard.press(key, { delay: 30 });
  };
  await press("Tab", "Enter");
  await popup.waitFor("Googlebot", "[role=listbox]");
  await press("c", "c", "b", "ArrowDown", "ArrowUp", "Enter");
  await popup.waitFor("Blocked CCBot", "header");
  await press("Tab", "Tab", "ArrowRight", "ArrowRight");
  await popup.waitFor("Disallow: /", ".deciding");
  await press("End");
  await tabTo(popup, keyboard, "Watch this site");
  await press("Enter");
  await popup.waitFor("Watched");
});

/** Presses Tab until the focus is on a control whose name starts with `name`. */
async function tabTo(view, keyboard, name) {
  const focused = () =>
    view.run(({ document: { activeElement } }) => activeElement.ariaLabel ?? activeElement.textContent);
  await view.waitFor(/./, "#panel[aria-busy=false], #panel:not([aria-busy])");
  for (let presses = 0; presses < 60 && !(await focused()).startsWith(name); presses++) await keyboard.press("Tab");
  expect((await focused()).slice(0, name.length)).toBe(name);
}

test("the workbench works by keyboard alone, and the editor is no trap", async () => {
  const workbench = await lab.driver.openWorkbench();
  const { keyboard } = workbench.page;
  await tabTo(workbench, keyboard, "Home");
  await keyboard.press("ArrowRight");
  await workbench.waitFor("Try an example");
  await tabTo(workbench, keyboard, "robots.txt");
  await keyboard.type("User-agent: *\nDisallow: /");
  await workbench.waitFor("This blocks the whole site");
  await tabTo(workbench, keyboard, "Googlebot");
  for (const [view, control, shown] of [
    ["Test URLs", "Try an example", "52,000 clicks"],
    ["Audit", "Try an example", "made-up shop"],
    ["AI access", "OpenAI", "GPTBot"],
    ["Logs", "Try an example", "forbidden"],
  ]) {
    await workbench.run(({ document }) =>
      document.querySelector("main [role=tab][aria-selected=true], [role=tab][aria-selected=true]").focus(),
    );
    while (!(await workbench.text("#tab-home ~ [aria-selected=true]")).startsWith(view))
      await keyboard.press("ArrowRight");
    await workbench.waitFor(control);
    await tabTo(workbench, keyboard, control);
    await keyboard.press("Enter");
    await workbench.waitFor(shown);
  }
});

// Last, since the panel stays open and narrows the window.
test("the side panel", async () => {
  await lab.visit(`${lab.demo.shop.origin}/gallery`);
  await (await lab.driver.openSidePanel()).waitFor("1 page visited");
  await inspectPanels("/sidepanel.html", "side-panel");
  await lab.visit(`${(await longSite()).origin}/${LONG}`);
  await lab.driver.viewOf("/sidepanel.html").waitFor("2 pages visited");
  await inspectPanels("/sidepanel.html", "side-panel-long");
});
