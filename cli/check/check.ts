import { Run } from "../../lib/audit/run";
import { type Expected, needsPages } from "../../lib/audit/run-expectation";
import { noCounts } from "../../lib/lists/results";
import type { Answer } from "../../lib/page/assess-page";
import { NO_SITE, originOf } from "../../lib/robots/urls";
import { formatNumber, plural } from "../../lib/text/format";
import { describeAnswers } from "../../lib/text/run";
import { warningAboutFiles } from "../file-warnings";
import { botsOf, type CommonOptions } from "../inputs";
import { loadStandIn } from "../load-stand-in";
import { networkOf, originOption } from "../network";
import { print } from "../output";
import { withProgress } from "../progress";
import type { ListOptions } from "../read-list";
import { progressOf, RUN_EXITS } from "../run-output";
import { jsonFormat, markdownFormat, textFormat } from "./formats";
import { openTargets, type Target } from "./targets";

type CheckOptions = CommonOptions &
  ListOptions & { robots?: string; urls?: string; pages?: boolean; standsFor?: string; expect?: Expected };

export async function check(addresses: string[], options: CheckOptions): Promise<number> {
  const { request, gate, standsFor, ...network } = networkOf(options);
  const sites = warningAboutFiles(network.sites);
  const pages = options.pages || needsPages(options.expect);
  const site = originOption("--site", options.site) ?? (options.robots === undefined ? undefined : NO_SITE);
  const standIn = await loadStandIn(options.robots, request);
  const { first, batches, tally } = await openTargets(addresses, { ...options, site, standsFor, pages });

  // A name that looks like a slip is taken as written if one of the first sites' files has it.
  const origins = options.bot && !standIn ? [...new Set(first.map(({ url }) => originOf(url)))] : [];
  const bots = botsOf(
    options,
    standIn ? [standIn.snapshot] : await Promise.all(origins.map((origin) => sites(origin))),
  );

  const format = options.json ? jsonFormat() : options.markdown ? markdownFormat() : textFormat();
  const states = noCounts();
  const answers = new Map<Answer, number>();
  const run = new Run<Target>({
    ...{ gate, sites, bots, standIn, pages, standsFor },
    expected: options.expect,
    inOrder: true,
    onRows(rows) {
      for (const { state, page } of rows) {
        states[state]++;
        if (page) answers.set(page.answer, (answers.get(page.answer) ?? 0) + 1);
      }
      return print(format.add(rows));
    },
  });
  await withProgress(
    () => progressOf(run),
    () => run.testList(batches),
  );
  run.skipRows(tally?.unread ?? 0, tally?.isCut);

  const conclusion = run.conclusion();
  const byState = Object.entries(states).map(([state, count]) => `${formatNumber(count)} ${state}`);
  const totals = `${plural(conclusion.covered.checks, "check")}: ${pages ? describeAnswers(answers) : byState.join(", ")}`;
  const unmet =
    options.expect && conclusion.found > 0 ? `; ${formatNumber(conclusion.found)} should be ${options.expect}` : "";
  await print(format.end(totals + unmet, conclusion));
  return RUN_EXITS[conclusion.result];
}
