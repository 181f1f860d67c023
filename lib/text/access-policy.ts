import type { Wishes } from "../access/policy";
import { type PolicyEdit, requestsFor } from "../access/propose-policy";
import { describeRequest } from "./edits";
import { listOf } from "./format";

/** The title of a policy's edit. `name` is that of the ready-made policy, if it is one. */
export function describePolicyEdit({ restated }: PolicyEdit, changes: Wishes, name?: string): string {
  const rules = name ?? requestsFor(changes).map(describeRequest).join(". ");
  return restated ? `${rules}. Change ${listOf(restated)} to agree` : rules;
}
