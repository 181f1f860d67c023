import { type Bot, CHROME, fleet, STANDARD_POLICY, WEBKIT } from "./define";

const purpose = "search";

export const SEARCH_BOTS: Bot[] = [
  ...fleet(
    "Microsoft",
    "https://blogs.bing.com/webmaster/2012/05/03/to-crawl-or-not-to-crawl-that-is-bingbots-question",
    { purpose },
    {
      bingbot: {
        fallback: "msnbot",
        crawlDelay: "yes",
        userAgent: `${WEBKIT}; compatible; bingbot/2.0; +http://www.bing.com/bingbot.htm) ${CHROME} Safari/537.36`,
        note: "Bing described the msnbot fallback in 2012, and its current help no longer names it.",
      },
    },
  ),
  ...fleet(
    "Yandex",
    "https://yandex.ru/support/webmaster/robot-workings/user-agent.html",
    {
      purpose,
      fallback: "Yandex",
      metaNames: ["yandex"],
      crawlDelay: "no",
      onError: {
        ...STANDARD_POLICY,
        id: "yandex",
        serverError: "allow",
        networkError: "unstated",
        oversizeOpensSite: true,
      },
    },
    {
      YandexBot: { userAgent: "Mozilla/5.0 (compatible; YandexBot/3.0; +http://yandex.com/bots)" },
      YandexImages: {},
    },
  ),
  ...fleet(
    "Baidu",
    "https://www.baidu.com/search/robots_english.html",
    { purpose },
    {
      Baiduspider: {
        userAgent: "Mozilla/5.0 (compatible; Baiduspider/2.0; +http://www.baidu.com/search/spider.html)",
        note: "Sources disagree on whether Baidu takes the longest or the first matching rule.",
      },
    },
  ),
  ...fleet(
    "Apple",
    "https://support.apple.com/en-us/119829",
    { crawlDelay: "no" },
    {
      Applebot: {
        purpose,
        fallback: "Googlebot",
        userAgent:
          "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/17.4 Safari/605.1.15 (Applebot/0.1; +http://www.apple.com/go/applebot)",
      },
      "Applebot-Extended": {
        purpose: "ai-training",
        obeys: "usage",
        note: "Governs AI training, and has no effect on search.",
      },
    },
  ),
  ...fleet(
    "DuckDuckGo",
    "https://duckduckgo.com/duckduckgo-help-pages/results/duckduckbot",
    { purpose },
    {
      DuckDuckBot: { userAgent: "DuckDuckBot/1.1; (+http://duckduckgo.com/duckduckbot.html)" },
    },
  ),
  ...fleet(
    "Yahoo",
    "https://help.yahoo.com/kb/search-for-desktop/SLN22600.html",
    { purpose },
    {
      Slurp: {
        // Yahoo says that it answers to any name that contains Slurp, and this is the one that people write.
        fallback: "Yahoo! Slurp",
        crawlDelay: "yes",
        userAgent: "Mozilla/5.0 (compatible; Yahoo! Slurp; http://help.yahoo.com/help/us/ysearch/slurp)",
        note: "Yahoo says that Slurp reads only the first group that applies, where the standard merges them.",
      },
    },
  ),
  ...fleet(
    "Naver",
    "https://searchadvisor.naver.com/guide/seo-basic-robots",
    { purpose },
    {
      Yeti: {
        onError: { ...STANDARD_POLICY, id: "naver", networkError: "unstated" },
        userAgent: "Mozilla/5.0 (compatible; Yeti/1.1; +https://naver.me/spd)",
        note: "Naver may take a robots.txt served as HTML for no file at all.",
      },
    },
  ),
  ...fleet(
    "Seznam",
    "https://o-seznam.cz/napoveda/vyhledavani/en/crawling-control",
    { purpose },
    {
      SeznamBot: { userAgent: "Mozilla/5.0 (compatible; SeznamBot/4.0; +http://napoveda.seznam.cz/seznambot-intro/)" },
    },
  ),
  ...fleet(
    "Huawei",
    "https://aspiegel.com/petalbot",
    { purpose },
    {
      PetalBot: { userAgent: "Mozilla/5.0 (compatible;PetalBot;+https://webmaster.petalsearch.com/site/petalbot)" },
    },
  ),
];
