// All that asks the browser or takes long, and the other panels. The background draws the first screen without these.
export { openWorkbench } from "../../lib/extension/handoff";
export { loadFile, pickBot, refresh } from "./actions";
export { BotsPanel } from "./bots/bots-panel";
export { FilePanel } from "./file/file-panel";
export { Footer, Shortcuts } from "./footer";
export { HostVariants } from "./hosts/host-variants";
export { PageRequests } from "./page/page-requests";
export { ResourceList } from "./page/resource-list";
export { RobotsNotes } from "./page/robots-notes";
export { SitemapActions } from "./page/sitemap-actions";
export { TagList } from "./page/tag-list";
export { SitePanel } from "./site/site-panel";
