/** The polyfill, messages and stored records would delay the first render, which needs none of them. */
export function loadBrowserSide(): Promise<typeof import("./browser-side")> {
  return import("./browser-side");
}
