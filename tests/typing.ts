/** Types at the end of the visible editor, with real keys. */
export async function typeInEditor({ page }, text) {
  await page.bringToFront();
  await page.waitForSelector(".cm-content");
  await page.evaluate(() =>
    [...document.querySelectorAll(".cm-content")].find((editor) => editor.checkVisibility()).focus(),
  );
  await page.keyboard.down("Control");
  await page.keyboard.press("End");
  await page.keyboard.up("Control");
  await page.keyboard.type(text);
}
