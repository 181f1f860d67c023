import { type Directive, splitLines } from "../robots/parse-file";
import { parseRobots, type Robots } from "../robots/robots";
import { appendBlock, applyEdits, escapeValue, insertAfter, type LineEdit, rewrite } from "./line-edits";
import { type Proposal, proposeText } from "./prove-edit";

/** The lines that belong to no group. Each field holds one value per line. */
type SiteForm = { sitemaps: string; host: string };

function siteLinesOf({ file: { directives } }: Robots): Record<keyof SiteForm, Directive[]> {
  return {
    sitemaps: directives.filter(({ kind }) => kind === "sitemap"),
    host: directives.filter(({ key }) => key.toLowerCase() === "host").slice(0, 1),
  };
}

export function siteFormOf(robots: Robots): SiteForm {
  const { sitemaps, host } = siteLinesOf(robots);
  return { sitemaps: sitemaps.map(({ value }) => value).join("\n"), host: host[0]?.value ?? "" };
}

export function proposeSiteLines(text: string, form: SiteForm): Proposal {
  const present = siteLinesOf(parseRobots(text));
  const file = { lines: splitLines(text) };
  const edits: LineEdit[] = [];
  const appended: string[] = [];
  for (const [field, key] of [
    ["sitemaps", "Sitemap"],
    ["host", "Host"],
  ] as const) {
    const wanted = new Set(
      form[field]
        .split("\n")
        .map((value) => value.trim())
        .filter(Boolean),
    );
    const had = new Set(present[field].map(({ value }) => value));
    const added = [...wanted].filter((value) => !had.has(value)).map((value) => `${key}: ${escapeValue(value)}`);
    for (const directive of present[field]) if (!wanted.has(directive.value)) edits.push(rewrite(file, directive));
    const last = present[field].at(-1);
    if (last) edits.push(insertAfter(last.line, ...added));
    else appended.push(...added);
  }
  if (appended.length > 0) edits.push(appendBlock(file, appended));
  return proposeText(text, applyEdits(text, edits), []);
}
