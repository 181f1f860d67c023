import { access, constants, stat, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { SiteAudit } from "../../lib/audit/site/site-audit";
import { originOf, readAddress } from "../../lib/robots/urls";
import { describeProgress } from "../../lib/text/audit";
import { auditAsCsv } from "../../lib/text/audit-csv";
import { auditAsMarkdown } from "../../lib/text/audit-markdown";
import { type Outcome, reportOn } from "../../lib/text/audit-report";
import { botsOf, type CommonOptions } from "../inputs";
import { networkOf } from "../network";
import { print, UsageError, warn } from "../output";
import { withProgress } from "../progress";
import { RUN_EXITS } from "../run-output";
import { withoutLogin } from "../without-login";
import { auditAsText } from "./as-text";
import { readEarlier } from "./read-earlier";

type Options = CommonOptions & {
  html?: string;
  compare?: string;
  standsFor?: string;
  all?: boolean;
  slow?: boolean;
  probe?: boolean;
  csv?: boolean;
};

const cannotWrite = (path: string, code = ""): UsageError => new UsageError(`Cannot write ${path} (${code}).`);

/** Asked first, so that a long audit does not end with nowhere to put its report. */
async function checkWritable(path: string): Promise<void> {
  const existing = await stat(path).catch(() => null);
  if (existing?.isDirectory()) throw cannotWrite(path, "EISDIR");
  await access(existing ? path : dirname(path), constants.W_OK).catch(({ code }) => {
    throw cannotWrite(path, code);
  });
}

async function writeHtml(path: string, { report }: Outcome): Promise<void> {
  const { auditAsHtml } = await import("../../components/audit/audit-html");
  await writeFile(path, auditAsHtml({ report })).catch(({ code }) => {
    throw cannotWrite(path, code);
  });
  warn(`The report is in ${path}.`);
}

export async function audit(typed: string, options: Options): Promise<number> {
  const url = readAddress(typed);
  if (!url) throw new UsageError(`Not a site's address: ${withoutLogin(typed)}`);
  const [bot, ...otherBots] = botsOf(options);
  if (!bot || otherBots.length > 0) throw new UsageError("An audit is for one crawler. Name one with --bot.");
  const { request, standsFor } = networkOf(options);
  if (standsFor === originOf(url)) throw new UsageError("--stands-for names the live site, not the preview itself.");
  const earlier =
    options.compare === undefined ? undefined : await readEarlier(options.compare, { url, bot, standsFor });
  if (options.html !== undefined) await checkWritable(options.html);
  if (url !== `${originOf(url)}/`) warn(`An audit covers the whole site, ${originOf(url)}.`);

  const cancel = new AbortController();
  const onInterrupt = (): void => cancel.abort();
  const { all: isAll, slow: isSlow, probe: probes } = options;
  const run = new SiteAudit({ url, bot, request, standsFor, isAll, isSlow, probes, earlier, signal: cancel.signal });
  process.once("SIGINT", onInterrupt);
  await withProgress(
    () => describeProgress(run.facts),
    () => run.run(),
  );
  process.off("SIGINT", onInterrupt);

  const outcome = await reportOn(run.facts, earlier);
  const { report, judgement } = outcome;
  if (options.html !== undefined) await writeHtml(options.html, outcome);
  if (options.json) await print(JSON.stringify(report, null, 2).split("\n"));
  else if (options.markdown) await print(auditAsMarkdown(report));
  else if (!options.csv) await print(auditAsText(report));
  else {
    for (const piece of auditAsCsv(run.facts, judgement)) await print(piece.split("\r\n").slice(0, -1));
    for (const { isGap, message } of report.notExamined) if (isGap) warn(message);
  }
  return RUN_EXITS[report.result];
}
