import type { Chunks } from "../lists/unpack";
import { hasRules, robotsOf } from "../robots/snapshot";
import { strangersIn } from "../robots/tokens";
import { AgentNamer } from "./agents/agent-namer";
import { hideAddresses } from "./hide-addresses";
import type { LogReport } from "./log-report";
import type { LogSetup, SiteFile } from "./log-setup";
import type { Entry } from "./read/entry";
import { type FileSummary, readLog } from "./read/read-log";
import { HostRouter, hostKey } from "./tally/host-router";
import { LogTally } from "./tally/log-tally";
import { TopCounts } from "./tally/top-counts";

type LogSource = { name: string; chunks: Chunks };

/** `refused` names the files that gave no request to judge, or the one that is past a limit. */
export type LogOutcome = { kind: "report"; report: LogReport } | { kind: "refused"; files: FileSummary[] };

const COUNTED = 1_000;
const SHOWN = 50;

function namesIn(sites: SiteFile[]): string[] {
  const snapshots = sites.flatMap(({ today, draft, history }) => [today, draft ?? today, ...(history?.versions ?? [])]);
  return strangersIn(snapshots.filter(hasRules).map(robotsOf)).map(({ name }) => name);
}

/** Sorts a log's lines: to a host with no file, to a person, to a tool, or to a bot that is judged. */
class Analysis {
  private readonly names: string[];
  private readonly namer: AgentNamer;
  private readonly router: HostRouter;
  private readonly leftOut = new TopCounts(COUNTED);
  private leftOutLines = 0;
  private nameless = 0;
  private judgedLines = { withHost: 0, withNone: 0 };
  private tools = new TopCounts(COUNTED);
  private tally: LogTally;

  constructor(private readonly setup: LogSetup) {
    this.names = namesIn(setup.sites);
    this.namer = new AgentNamer(this.names);
    this.tally = new LogTally(setup, this.names);
    this.router = new HostRouter(setup.sites, (borrower) => this.startAgainWithout(borrower));
  }

  add(entry: Entry): void {
    if (entry.agent.length < 2) this.nameless++;
    const host = this.router.hostOf(entry);
    const site = this.router.siteOf(host);
    if (site === null) {
      this.leaveOut(hostKey(host), 1);
      return;
    }
    this.judgedLines[host === "" || host === "_" ? "withNone" : "withHost"]++;
    const claim = this.namer.claimOf(entry.agent);
    if (claim?.isTool) this.tools.add(claim.name, 1, 0);
    else if (claim) this.tally.add(entry, claim.name, site);
  }

  report(files: FileSummary[]): LogReport {
    const { sites, ranges } = this.setup;
    const { borrower, isUndecided } = this.router;
    return {
      lines: files.reduce((sum, { lines }) => sum + lines, 0),
      unread: files.reduce((sum, { unread }) => sum + unread, 0),
      ...this.tally.figures(),
      nameless: this.nameless,
      files,
      tools: this.tools.top(SHOWN),
      hosts: borrower === undefined ? sites.flatMap(({ hosts }) => hosts) : [hideAddresses(borrower)],
      leftOut: { ...this.leftOut.top(SHOWN), lines: this.leftOutLines, isFileUnplaced: isUndecided },
      rangeLists: ranges?.map(({ source, bots, ranges }) => ({ source, bots, isRead: ranges !== null })) ?? null,
    };
  }

  private leaveOut(host: string, lines: number): void {
    this.leftOut.add(host, lines, 0);
    this.leftOutLines += lines;
  }

  private startAgainWithout(host: string): void {
    const { withHost, withNone } = this.judgedLines;
    this.leaveOut(host, withHost);
    if (withNone > 0) this.leaveOut("", withNone);
    this.judgedLines = { withHost: 0, withNone: 0 };
    this.tools = new TopCounts(COUNTED);
    this.tally = new LogTally(this.setup, this.names);
  }
}

/** Holds access logs against the rules, in one pass and in bounded memory. */
export async function analyseLogs(sources: LogSource[], setup: LogSetup): Promise<LogOutcome> {
  const analysis = new Analysis(setup);
  const files: FileSummary[] = [];
  for (const { name, chunks } of sources) {
    const file = await readLog(name, chunks, (entry) => analysis.add(entry));
    if (file.problem === "endless-line" || file.problem === "gzip-bomb") return { kind: "refused", files: [file] };
    files.push(file);
  }
  const isOfUse = ({ problem, lines, unread }: FileSummary): boolean =>
    problem === null || (problem === "broken-gzip" && lines > unread);
  return files.some(isOfUse) ? { kind: "report", report: analysis.report(files) } : { kind: "refused", files };
}
