import { liveSites, type Sites } from "../lib/audit/sites";
import type { HostGate } from "../lib/net/host-gate";
import type { Transport } from "../lib/net/request";
import { openGate } from "../lib/node/open-gate";
import { createRequest } from "../lib/node/request";
import { originOf, readOrigin } from "../lib/robots/urls";
import { CredentialWatch } from "./credential-watch";
import { type CredentialOptions, readCredentials } from "./credentials";
import { UsageError, warn } from "./output";

type NetworkOptions = CredentialOptions & { standsFor?: string };

/** `standsFor` is the origin that `--stands-for` names. */
type Network = { request: Transport; gate: HostGate; sites: Sites; standsFor: string | undefined };

const CERTIFICATE_FAULTS: [RegExp, string][] = [
  [/EXPIRED|NOT_YET_VALID/, "has expired or is not valid yet"],
  [/ALTNAME/, "is for another host name"],
  [/CERT|SELF.SIGNED/i, "is self-signed, lacks an intermediate, or comes from an authority that Node does not trust"],
];

let watch: CredentialWatch | undefined;

/** What became of the command's credentials, if it had any and got as far as setting up its requests. */
export function credentialWatch(): CredentialWatch | undefined {
  return watch;
}

export function originOption(flag: string, typed: string | undefined): string | undefined {
  const origin = typed === undefined ? undefined : readOrigin(typed);
  if (origin === null) throw new UsageError(`${flag} takes an origin, such as https://example.com.`);
  return origin;
}

function namingCertificateFaults(request: Transport): Transport {
  const named = new Set<string>();
  return async (url, options) => {
    const reply = await request(url, options);
    const isNew = "cause" in reply && reply.cause === "network" && !named.has(originOf(url));
    const fault = isNew && CERTIFICATE_FAULTS.find(([code]) => code.test(reply.detail ?? ""))?.[1];
    if (fault) {
      named.add(originOf(url));
      warn(
        `The certificate of ${originOf(url)} ${fault}. To trust a private authority, set NODE_EXTRA_CA_CERTS to its PEM file.`,
      );
    }
    return reply;
  };
}

/** Pages and sitemaps read that origin as their own, but a robots.txt or a sitemap may still redirect there. */
function avoiding(origin: string | undefined, request: Transport): Transport {
  return async (url, options) =>
    originOf(url) === origin ? { cause: "network", detail: `--stands-for rules out ${origin}` } : request(url, options);
}

export function networkOf(options: NetworkOptions): Network {
  const credentials = readCredentials(options);
  const standsFor = originOption("--stands-for", options.standsFor);
  if (credentials) watch ??= new CredentialWatch(credentials);
  const direct = namingCertificateFaults(createRequest(credentials));
  const request = avoiding(standsFor, watch?.around(direct) ?? direct);
  const gate = openGate(request);
  return { request, gate, sites: liveSites(gate), standsFor };
}
