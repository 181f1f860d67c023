import { originOf } from "../../robots/urls";
import type { AuditFacts } from "./facts";

/** Codes that seldom mean anything else in a path, unlike it, hr, my, id or cs. */
const PLAIN_CODES = "bg|da|de|el|en|es|et|fi|fr|he|hu|ja|ko|lt|lv|nb|nl|pl|pt|ro|ru|sk|sl|sv|th|tr|vi|zh";
const PLAIN_FOLDER = new RegExp(`^/(?:${PLAIN_CODES})(?![a-z])`, "i");
const LANGUAGE_FOLDER = new RegExp(
  `^/([a-z]{2})(?:[-_](?:[a-z]{2}|001|150|419|han[st](?:[-_][a-z]{2})?|latn|cyrl|arab|intl|(?<=(?:${PLAIN_CODES}).)[a-z]{3}))?(?=/)`,
  "i",
);
const LANGUAGES = new Intl.DisplayNames("en", { type: "language", fallback: "none" });
const knownLanguages = new Map<string, boolean>();

/** Such as `/en` or `/pt-br`, if the URL's path starts with what may be one. */
export function languageFolderOf(url: string): string | null {
  const [folder, code] = LANGUAGE_FOLDER.exec(url.slice(originOf(url).length)) ?? [];
  if (!folder || !code) return null;
  if (!knownLanguages.has(code)) knownLanguages.set(code, LANGUAGES.of(code) !== undefined);
  return knownLanguages.get(code) ? folder : null;
}

export function withoutFolder(url: string, folder: string): string {
  const origin = originOf(url);
  return origin + url.slice(origin.length + folder.length);
}

/** `/de` or `/it-IT`, but not `/it` or `/to-do`. */
function isPlainlyLanguage(folder: string): boolean {
  const [code = "", region] = folder.slice(1).toUpperCase().split(/[-_]/);
  return PLAIN_FOLDER.test(folder) || (region !== undefined && new Intl.Locale(code).maximize().region === region);
}

/** One plain language vouches for the site's others. A folder also counts if most of its pages exist outside it. */
function findLanguages({ rows, origin }: AuditFacts): Set<string> {
  const leadOfTwins = new Map<string, number>();
  for (const url of rows.keys()) {
    const folder = originOf(url) === origin && languageFolderOf(url);
    if (!folder) continue;
    const bare = withoutFolder(url, folder);
    // Any folder's front page has a twin in the home page.
    const vote = bare === `${origin}/` ? 0 : rows.has(bare) ? 1 : -1;
    leadOfTwins.set(folder, (leadOfTwins.get(folder) ?? 0) + vote);
  }
  const hasPlain = [...leadOfTwins.keys()].some(isPlainlyLanguage);
  return new Set([...leadOfTwins].flatMap(([folder, lead]) => (hasPlain || lead > 0 ? folder : [])));
}

const remembered = new WeakMap<AuditFacts, Set<string>>();

/** The folders that the site's URLs show to be languages. None is known until those have all been listed. */
export function languagesOf(facts: AuditFacts): Set<string> {
  if (facts.stage === "listing") return new Set();
  const languages = remembered.get(facts) ?? findLanguages(facts);
  remembered.set(facts, languages);
  return languages;
}
