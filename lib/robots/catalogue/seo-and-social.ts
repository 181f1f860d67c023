import { type Bot, fleet } from "./define";

const seo: Partial<Bot> = { purpose: "seo", crawlDelay: "yes" };
const social: Partial<Bot> = { purpose: "social" };

export const SEO_AND_SOCIAL_BOTS: Bot[] = [
  ...fleet("Ahrefs", "https://ahrefs.com/pl/robot", seo, {
    AhrefsBot: { userAgent: "Mozilla/5.0 (compatible; AhrefsBot/7.0; +http://ahrefs.com/robot/)" },
    AhrefsSiteAudit: {
      userAgent: "Mozilla/5.0 (compatible; AhrefsSiteAudit/6.1; +http://ahrefs.com/robot/site-audit)",
      note: "A verified owner can tell it to ignore the file.",
    },
  }),
  ...fleet("Semrush", "https://zh.semrush.com/bot/", seo, {
    SemrushBot: { userAgent: "Mozilla/5.0 (compatible; SemrushBot/7~bl; +http://www.semrush.com/bot.html)" },
  }),
  ...fleet("Majestic", "https://mj12bot.com", seo, {
    MJ12bot: { userAgent: "Mozilla/5.0 (compatible; MJ12bot/v1.4.8; http://mj12bot.com/)" },
  }),
  ...fleet("Moz", "https://moz.com/help/moz-procedures/crawlers/rogerbot", seo, {
    dotbot: { userAgent: "Mozilla/5.0 (compatible; DotBot/1.1; http://www.opensiteexplorer.org/dotbot, help@moz.com)" },
    rogerbot: { note: "Moz says that it reads a full URL in Disallow as Disallow: /." },
  }),
  ...fleet(
    "Screaming Frog",
    "https://www.screamingfrog.co.uk/guides/robots-txt/",
    { purpose: "seo" },
    {
      "Screaming Frog SEO Spider": { fallback: "Googlebot", note: "Whoever runs it can tell it to ignore the file." },
    },
  ),
  ...fleet("X", "https://github.com/monperrus/crawler-user-agents", social, {
    Twitterbot: { userAgent: "Twitterbot/1.0" },
  }),
  ...fleet("LinkedIn", "https://github.com/monperrus/crawler-user-agents", social, {
    LinkedInBot: { userAgent: "LinkedInBot/1.0 (compatible; Mozilla/5.0; Apache-HttpClient +http://www.linkedin.com)" },
  }),
  ...fleet("Pinterest", "https://help.pinterest.com/en/business/article/pinterest-crawler", social, {
    Pinterestbot: { userAgent: "Mozilla/5.0 (compatible; Pinterestbot/1.0; +https://www.pinterest.com/bot.html)" },
  }),
  ...fleet(
    "Slack",
    "https://api.slack.com/robots",
    { ...social, obeys: "no", crawlDelay: "no" },
    {
      Slackbot: {},
      "Slackbot-LinkExpanding": { userAgent: "Slackbot-LinkExpanding 1.0 (+https://api.slack.com/robots)" },
    },
  ),
];
