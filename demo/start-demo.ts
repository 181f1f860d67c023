import { redirect, type Site, startSite } from "../harness/loopback-site";
import { faultyShopRoutes } from "./faulty-shop";
import { linkList, OPEN_POPUP, page } from "./page";
import { publisherSites } from "./publishers";
import { shopRoutes } from "./shop";

const CLOSED = "User-agent: *\nDisallow: /\n";
const FAULTY =
  "Disallow: /tmp/\nUser-agent: *\nCrawl-delay: 5\n\nUser-agent: ScraperBot\nDisallow: /\n\nUser-agent: Googlebot\nDisalow: /drafts/\nDisallow: private/\nDisallow: /*.js$\nSitemap: /sitemap.xml\n";

/** robots.txt belongs to an origin, so each outcome of fetching it is a site on a port of its own. */
const OUTCOMES = {
  missing: ["No robots.txt", { "/robots.txt": { status: 404 } }],
  failing: ["robots.txt answers 503", { "/robots.txt": { status: 503 } }],
  challenged: ["A firewall challenge", { "/robots.txt": { status: 403, headers: { "cf-mitigated": "challenge" } } }],
  looping: ["A redirect loop", { "/robots.txt": redirect("/again"), "/again": redirect("/robots.txt") }],
  moved: [
    "A redirected file that closes the site",
    { "/robots.txt": redirect("/new/robots.txt", 301), "/new/robots.txt": CLOSED },
  ],
  faulty: ["A file with mistakes", { "/robots.txt": FAULTY }],
  staging: [
    "Staging behind a login",
    {
      "/": {
        headers: { "set-cookie": "demo-staging=1" },
        body: page("Staging behind a login", `<p>You are signed in.</p>${OPEN_POPUP}`),
      },
      "/robots.txt": ({ headers }) => (headers.cookie?.includes("demo-staging=1") ? CLOSED : redirect("/login")),
    },
  ],
} satisfies Record<string, [title: string, routes: Site["routes"]]>;

type Demo = Record<keyof typeof OUTCOMES | keyof typeof publisherSites | "shop" | "cdn" | "faultyShop", Site>;

export async function startDemo(): Promise<Demo> {
  const cdn = await startSite({ "/robots.txt": "User-agent: *\nDisallow: /fonts/\n", "*": "" });
  const shop = await startSite();
  const faultyShop = await startSite(faultyShopRoutes);
  const demo = { cdn, shop, faultyShop } as Demo;
  /** Starts each site, and gives their links by title. */
  async function mount(
    sites: Record<string, [title: string, routes: Site["routes"]]>,
  ): Promise<Record<string, string>> {
    const links: Record<string, string> = {};
    for (const [name, [title, routes]] of Object.entries(sites)) {
      const site = await startSite({ "*": page(title, OPEN_POPUP), ...routes });
      demo[name as keyof Demo] = site;
      links[title] = `${site.origin}/`;
    }
    return links;
  }
  const index = [
    OPEN_POPUP,
    linkList("Rules", {
      Blocked: "/shop/cart?id=7",
      "Allowed by a longer rule": "/shop/offers/winter",
      "Blocked by a wildcard": "/blog/?sort=date",
    }),
    linkList("Fetching robots.txt", await mount(OUTCOMES)),
    linkList("A whole site", { "A shop to audit": `${faultyShop.origin}/` }),
    linkList("AI access", await mount(publisherSites)),
    linkList("The page", {
      "A page that is gone": "/gone",
      "A blocked redirect that led here": "/old/boots",
      "A blocked share image": "/blog/boots",
      "noindex in a tag": "/thanks",
      "noindex in a header": "/report.pdf",
      "noindex on a blocked page": "/old/offer",
      "A blocked canonical URL": "/sale",
      "Blocked resources and links": "/gallery",
      "noindex removed by script": "/app",
      "A page that differs for Googlebot": "/cloaked",
    }),
  ];
  Object.assign(shop.routes, shopRoutes(shop.origin, cdn.origin), { "/": page("Robots Lens demo", index.join("")) });
  return demo;
}

export function stopDemo(demo: Demo): void {
  for (const site of Object.values(demo)) site.close();
}
