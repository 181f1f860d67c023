import { proposePolicy } from "../../../lib/access/propose-policy";
import { proposeMend } from "../../../lib/audit/site/propose-edit";
import { proposeGroup } from "../../../lib/edit/group-form";
import { proposePreset } from "../../../lib/edit/presets";
import type { Proposal } from "../../../lib/edit/prove-edit";
import { proposeSiteLines } from "../../../lib/edit/site-form";
import { suggestEdit } from "../../../lib/edit/suggest-edit";
import { proposeFixes } from "../../../lib/lint/fixes";

const MAKERS = {
  request: suggestEdit,
  fixes: proposeFixes,
  preset: proposePreset,
  group: proposeGroup,
  siteLines: proposeSiteLines,
  policy: proposePolicy,
  mend: proposeMend,
};
type Makers = typeof MAKERS;
type AfterText<Maker> = Maker extends (text: string, ...rest: infer Rest) => Proposal ? Rest : never;

/** An edit as plain data, which can be sent to a worker: its kind, then its maker's arguments. */
export type EditJob = { [Kind in keyof Makers]: [Kind, ...AfterText<Makers[Kind]>] }[keyof Makers];

export function runEditJob(text: string, [kind, ...rest]: EditJob): Proposal {
  return (MAKERS[kind] as (text: string, ...values: unknown[]) => Proposal)(text, ...rest);
}
