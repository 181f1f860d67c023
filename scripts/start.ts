// Opens a browser with the built extension, on the demo site or on the URL given.
import { once } from "node:events";
import { startDemo, stopDemo } from "../demo/start-demo";
import { Driver } from "../harness/driver";
import { readAddress } from "../lib/robots/urls";
import { printable } from "../lib/text/format";

const SCREENSHOT = ".output/popup.png";

const typed = process.argv[2];
const given = typed === undefined ? undefined : readAddress(typed);
if (given === null) {
  console.error(`Not a URL: ${typed}`);
  process.exit(2);
}
const headless = process.platform === "linux" && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY;
const demo = await startDemo();
const driver = await Driver.start("chrome", { headless, online: given !== undefined || !headless });

try {
  await driver.configureChromium({ pinnedToToolbar: true });
  const url = given ?? demo.shop.origin + (headless ? "/old/offer" : "/");
  await driver.openTab(url);
  if (headless) {
    const popup = await driver.openPopup();
    await popup.waitFor("Open workbench");
    const page = await driver.popupPage();
    await page.waitForSelector("#panel[aria-busy=false]");
    await page.screenshot({ path: SCREENSHOT });
    const lines = await popup.run((view) => view.document.body.innerText.split("\n").filter(Boolean));
    console.log(`\nThere is no display, so the browser ran headless. On ${url} the popup says:\n`);
    for (const line of lines) console.log(`  ${printable(line)}`);
    console.log(`\nScreenshot: ${SCREENSHOT}`);
  } else {
    await driver.closeControl();
    console.log(`The demo site is at ${demo.shop.origin}. Close the browser to stop.`);
    await once(driver.browser.process() as NodeJS.EventEmitter, "exit");
  }
} finally {
  await driver.browser.close();
  stopDemo(demo);
}
