// Renders public/icons/icon.svg to the PNG sizes that browsers ask for. Run it after changing the drawing.
import { readFileSync } from "node:fs";
import { launchBrowser } from "../harness/launch";

const browser = await launchBrowser("chrome");
const page = await browser.newPage();
await page.setContent(`<body style="margin:0">${readFileSync("public/icons/icon.svg", "utf8")}</body>`);
for (const size of [16, 32, 48, 128]) {
  await page.setViewport({ width: size, height: size });
  await page.screenshot({ path: `public/icons/icon-${size}.png`, omitBackground: true });
}
await browser.close();
