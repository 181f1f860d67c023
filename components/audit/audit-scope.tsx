import type { JSX } from "preact";
import type { AuditReport } from "../../lib/audit/site/report";
import { describeHosts, unexaminedIn } from "../../lib/text/audit";
import { Icon, type Tone } from "../icon";

function Points({ title, tone, points }: { title: string; tone: Tone; points: string[] }): JSX.Element | null {
  if (points.length === 0) return null;
  return (
    <section class="audit-whole">
      <h2>{title}</h2>
      <ul class={`audit-points ${tone}`}>
        {points.map((point, at) => (
          <li key={at}>
            <Icon tone={tone} />
            {point}
          </li>
        ))}
      </ul>
    </section>
  );
}

/** What passed and what was not examined, so that silence is never taken for a pass. */
export function AuditScope({ report }: { report: AuditReport }): JSX.Element {
  return (
    <>
      <Points title="Passed" tone="allowed" points={report.passed.map(({ message }) => message)} />
      <Points title="The site's other addresses" tone="info" points={describeHosts(report)} />
      <Points title="Not examined" tone="unknown" points={unexaminedIn(report)} />
    </>
  );
}
