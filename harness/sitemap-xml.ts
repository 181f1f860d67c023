function sitemapXml(root: string, entry: string, urls: string[]): string {
  const entries = urls.map(
    (url) => `<${entry}><loc>${url.replaceAll("&", "&amp;")}</loc><lastmod>2026-01-01</lastmod></${entry}>\n`,
  );
  return `<${root} xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n${entries.join("")}</${root}>`;
}

export const urlset = (urls: string[]): string => sitemapXml("urlset", "url", urls);
export const sitemapIndex = (urls: string[]): string => sitemapXml("sitemapindex", "sitemap", urls);
