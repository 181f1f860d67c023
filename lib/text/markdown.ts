import { plural, printable } from "./format";

/** A pull request's comment holds about 65,000 characters. */
export const MAX_TABLE_ROWS = 100;

/** Text that stays text: no markup, HTML, link, mention or table cell can start in it. */
export function markdownText(text: string): string {
  return printable(text)
    .replace(/[\\`*_[\]<>|~&$]/g, "\\$&")
    .replace(/[@#](?=\w)|:(?=\/\/)|www(?=\.)/gi, "$&&#8203;");
}

/** Longer than any run of backticks in the text, so that none of them can end the code. */
function fenceFor(text: string, shortest: number): string {
  return "`".repeat((text.match(/`+/g) ?? []).reduce((length, run) => Math.max(length, run.length + 1), shortest));
}

export function markdownBlock(language: string, lines: string[]): string[] {
  const fence = fenceFor(lines.join("\n"), 3);
  return ["", fence + language, ...lines, fence, ""];
}

/** A URL or a rule, as code. Also fit for a table's cell. */
export function markdownCode(text: string): string {
  const fence = fenceFor(text, 1);
  const padding = fence.length > 1 || text === "" ? " " : "";
  // A backslash of the text's own must not use up the one that protects a bar.
  const code = printable(text).replace(/(\\*)\|/g, "$1$1\\|");
  return `${fence}${padding}${code}${padding}${fence}`;
}

/** Cells are Markdown already, from the two functions above. `total` counts rows that the caller did not keep, too. */
export function markdownTable(header: string[], rows: string[][], total = rows.length): string[] {
  if (rows.length === 0) return [];
  const shown = rows.slice(0, MAX_TABLE_ROWS);
  const lines = [header, header.map(() => "---"), ...shown].map((cells) => `| ${cells.join(" | ")} |`);
  const more = total - shown.length;
  return ["", ...lines, "", ...(more > 0 ? [`And ${plural(more, "more row")}; \`--json\` gives them all.`, ""] : [])];
}
