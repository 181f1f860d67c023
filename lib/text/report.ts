import { statusOf } from "../robots/snapshot";
import type { Verdict } from "../robots/verdict";
import { formatRule, formatStatus, printable } from "./format";
import { explanationOf, headlineOf } from "./verdict";

/** A code span that its content cannot close. */
function code(text: string): string {
  const longestRun = (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 0);
  const fence = "`".repeat(longestRun + 1);
  return longestRun > 0 ? `${fence} ${printable(text)} ${fence}` : fence + printable(text) + fence;
}

/** Sentences quote the site, so nothing in them may become markup or a mention. */
function prose(text: string): string {
  return printable(text).replace(/[\\`*_[\]<>&~|!@#]/g, "\\$&");
}

export function reportAsJson(verdict: Verdict, findings: string[]): string {
  const { url, bot, state, rule, snapshot } = verdict;
  const report = {
    url,
    bot: bot.name,
    verdict: state,
    explanation: explanationOf(verdict),
    rule: rule && formatRule(rule),
    line: rule?.line ?? null,
    status: statusOf(snapshot),
    time: new Date(snapshot.fetchedAt).toISOString(),
    findings,
  };
  return JSON.stringify(report, null, 2);
}

export function reportAsMarkdown(verdict: Verdict, findings: string[]): string {
  const { url, bot, rule, snapshot } = verdict;
  return [
    `**${headlineOf(verdict, bot)}**`,
    "",
    `- URL: ${code(url)}`,
    `- Bot: ${code(bot.name)}`,
    `- Rule: ${rule ? `line ${rule.line}, ${code(formatRule(rule))}` : "none"}`,
    `- Why: ${prose(explanationOf(verdict))}`,
    `- robots.txt: ${formatStatus(statusOf(snapshot))}`,
    `- Checked: ${new Date(snapshot.fetchedAt).toISOString()}`,
    ...(findings.length > 0 ? ["", "Findings:", "", ...findings.map((finding) => `- ${prose(finding)}`)] : []),
    "",
  ].join("\n");
}
