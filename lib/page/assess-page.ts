import type { Bot } from "../robots/bots";
import { rfcSpelling } from "../robots/escapes";
import { mayBeLoginWall } from "../robots/login-wall";
import { type FailureCause, type Hop, isSuccess, type Snapshot } from "../robots/snapshot";
import { originOf } from "../robots/urls";
import { judge, type Verdict } from "../robots/verdict";
import { type Barrier, barrierOn } from "./barrier";
import { type Canonicals, resolveCanonicals } from "./canonical";
import { type Indexing, resolveIndexing } from "./directives";
import { type Files, type GatheredFacts, onPreview, type Trail } from "./facts";
import { findingsOf, type PageFinding } from "./findings";
import { type JudgedUrl, judgeNamedUrl, namedUrlsOf } from "./named-urls";
import { isSameSite } from "./same-site";
import { endsAtSignIn } from "./sign-in";

/** Worst first. `indexable` means that nothing forbids indexing, not that the page is indexed. */
export const ANSWERS = [
  "blocked",
  "unknown",
  "refused",
  "error",
  "noindex",
  "canonical-elsewhere",
  "indexable",
] as const;
export type Answer = (typeof ANSWERS)[number];

/** `anonymous`: the site withholds its robots.txt, and only the tab, which may be signed in, has seen the page. */
export type MissingFact = "status" | "headers" | "markup" | "anonymous" | "hop-file";

export type Assessment = {
  url: string;
  bot: Bot;
  answer: Answer;
  /** What robots.txt says of the URL itself. */
  verdict: Verdict;
  /** Where the crawler's walk ends, and the responses on its way. A barrier has none of its own. */
  finalUrl: string;
  hops: Hop[];
  status: number | null;
  barrier: Barrier | null;
  leavesSite: boolean;
  /** The last response that we saw, which may lie past a barrier. */
  trail: Trail;
  indexing: Indexing;
  canonicals: Canonicals;
  /** The one other URL that the canonical names. */
  canonical: string | null;
  named: JudgedUrl[];
  findings: PageFinding[];
  missing: MissingFact[];
};

/** Failures that the crawler meets just as we did. The rest say only that we could not see. */
const SITE_FAULTS = new Set<FailureCause | undefined>(["redirect-loop", "too-many-redirects", "bad-redirect"]);

function isSiteFault({ failure }: Trail): boolean {
  return SITE_FAULTS.has(failure?.cause);
}

function canonicalOf({ targets }: Canonicals, page: string, { standsFor }: GatheredFacts): string | null {
  const [target, ...rivals] = new Set(targets.map((url) => onPreview(url, standsFor)));
  // Crawlers ignore canonicals that disagree.
  return target && rivals.length === 0 && rfcSpelling(target) !== rfcSpelling(page) ? target : null;
}

function answerOf(known: Omit<Assessment, "answer" | "findings">): Answer {
  const { barrier, trail, missing, indexing, verdict } = known;
  const { status } = trail;
  if (barrier) return barrier.state === "blocked" ? "blocked" : "unknown";
  if (isSiteFault(trail)) return "error";
  if (trail.failure || status === 429 || missing.includes("hop-file")) return "unknown";
  if (status === 401 || status === 403 || endsAtSignIn(trail, verdict.snapshot)) return "refused";
  if (status !== null && !isSuccess(status)) return "error";
  if (indexing.noindex === "yes") return "noindex";
  if (missing.length > 0 || indexing.noindex === "maybe") return "unknown";
  return known.canonical ? "canonical-elsewhere" : "indexable";
}

const lastVerdicts = new WeakMap<Snapshot, Verdict>();

/** A tab is assessed again with each fact that arrives, and a file of many wildcards can take seconds to match. */
function verdictOf(file: Snapshot, url: string, bot: Bot): Verdict {
  const last = lastVerdicts.get(file);
  const verdict = last?.url === url && last.bot === bot ? last : judge(file, url, bot);
  lastVerdicts.set(file, verdict);
  return verdict;
}

/** Can this bot reach the page, and may it index it? Every surface takes its answer from here. */
export function assessPage(facts: GatheredFacts, bot: Bot): Assessment {
  const { url, file } = facts;
  const files: Files = (origin) => (origin === originOf(url) ? file : facts.files?.(origin));
  const trail = facts.trail ?? {
    url,
    status: null,
    headers: null,
    markup: null,
    hops: [],
    failure: null,
    fetchedAt: 0,
  };
  const verdict = verdictOf(file, url, bot);
  const found = barrierOn(url, trail, files, bot, verdict);
  const barrier = found === "unjudged" ? null : found;
  const finalUrl = barrier?.url ?? trail.url;
  const canonicals = resolveCanonicals(trail);
  const missing: MissingFact[] = (["status", "headers", "markup"] as const).filter((fact) => trail[fact] === null);
  if (found === "unjudged") missing.push("hop-file");
  if (facts.fromTab && isSuccess(trail.status) && mayBeLoginWall(file)) missing.push("anonymous");

  const known = {
    url,
    bot,
    verdict,
    finalUrl,
    hops: barrier?.hops ?? trail.hops,
    status: barrier ? null : trail.status,
    barrier,
    leavesSite: !isSameSite(url, finalUrl),
    trail,
    indexing: resolveIndexing(trail, bot),
    canonicals,
    canonical: canonicalOf(canonicals, trail.url, facts),
    named: namedUrlsOf(trail, bot, facts.resources).map((named) => judgeNamedUrl(named, files, facts)),
    missing,
  };
  const answered = { ...known, answer: answerOf(known) };
  return { ...answered, findings: [...findingsOf(answered, facts, files)] };
}
