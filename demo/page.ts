export function page(title: string, body: string, head = ""): string {
  return `<!doctype html>
<html lang="en"><head><meta charset="utf-8"><title>${title}</title>${head}
<style>
  :root { color-scheme: light dark }
  body { max-width: 44rem; margin: 3rem auto; padding: 0 1rem; font: 16px/1.6 system-ui, sans-serif }
</style></head>
<body><h1>${title}</h1>${body}</body></html>`;
}

export function linkList(heading: string, links: Record<string, string>): string {
  const items = Object.entries(links).map(([text, href]) => `<li><a href="${href}">${text}</a></li>`);
  return `<h2>${heading}</h2><ul>${items.join("")}</ul>`;
}

export const OPEN_POPUP = "<p>Click the Robots Lens icon in the toolbar, or press Alt+Shift+L.</p>";
