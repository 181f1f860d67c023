import type { Dispatcher } from "undici";
import { DEADLINE_MS } from "../net/fetch-document";

const OPTIONS = {
  // As much as browsers read. Node's own 16 kB is less than some Content-Security-Policy headers.
  maxHeaderSize: 256 * 1024,
  // Over HTTP/2, headers come as joined text, and we need each one's bytes.
  allowH2: false,
};

/** The proxy that a variable names, in either case. Like curl, we take one with no scheme for http. */
function proxyIn(variable: string): string {
  const address = process.env[variable] ?? process.env[variable.toUpperCase()] ?? "";
  return address === "" || address.includes("://") ? address : `http://${address}`;
}

async function createDispatcher(): Promise<Dispatcher> {
  const [httpProxy, httpsProxy] = [proxyIn("http_proxy"), proxyIn("https_proxy")];
  // The whole of undici, with its fetch and sockets, takes far longer to load.
  if (!httpProxy && !httpsProxy) return new (await import("undici/lib/dispatcher/agent.js")).default(OPTIONS);
  const { EnvHttpProxyAgent, Pool } = await import("undici");
  return new EnvHttpProxyAgent({
    ...OPTIONS,
    httpProxy,
    httpsProxy,
    // Every request goes by CONNECT, so that a proxy's own refusal is never taken for the site's answer.
    proxyTunnel: true,
    // A CONNECT cannot be called off, so a silent proxy would keep the process for five minutes.
    clientFactory: (proxy, options) => new Pool(proxy, { ...options, headersTimeout: DEADLINE_MS }),
  });
}

let shared: Promise<Dispatcher> | undefined;

/** The process's connections. They are set up on the first request, so that work on local files starts sooner. */
export function sharedDispatcher(): Promise<Dispatcher> {
  shared ??= createDispatcher();
  return shared;
}
