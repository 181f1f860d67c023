import { once } from "node:events";
import {
  createServer,
  type IncomingHttpHeaders,
  type IncomingMessage,
  type OutgoingHttpHeaders,
  type ServerResponse,
} from "node:http";
import { createServer as createSecureServer } from "node:https";
import type { AddressInfo } from "node:net";
import { extname } from "node:path";

export type Answer = string | { status?: number; headers?: OutgoingHttpHeaders; body?: string | Uint8Array };
/** A function may also write the response itself, and return nothing. */
export type Route =
  Answer | ((request: IncomingMessage, response: ServerResponse) => Answer | undefined | Promise<Answer | undefined>);

export type Site = {
  origin: string;
  port: number;
  /** By path, with `*` for the rest. They can be changed while the site runs. */
  routes: Record<string, Route>;
  requests: { path: string; headers: IncomingHttpHeaders }[];
  close(): void;
};

const TYPES: Record<string, string> = {
  ".txt": "text/plain",
  ".xml": "application/xml",
  ".css": "text/css",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
};

export function redirect(location: string, status = 302): Answer {
  return { status, headers: { location } };
}

/** A web server on a free loopback port. Unless its routes say otherwise, it has pages everywhere and no other files. */
export async function startSite(
  routes: Site["routes"] = {},
  host = "127.0.0.1",
  tls?: { key: string; cert: string },
): Promise<Site> {
  const requests: Site["requests"] = [];
  async function respond(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const path = (request.url ?? "/").split("?")[0] as string;
    requests.push({ path, headers: request.headers });
    const route =
      routes[path] ?? routes["*"] ?? (extname(path) ? { status: 404 } : "<!doctype html><title>Page</title><p>A page");
    const answer = typeof route === "function" ? await route(request, response) : route;
    if (answer === undefined) return;
    const { status = 200, headers = {}, body = "" } = typeof answer === "string" ? { body: answer } : answer;
    response
      .writeHead(status, { "content-type": TYPES[extname(path)] ?? "text/html; charset=utf-8", ...headers })
      .end(body);
  }
  const options = { maxHeaderSize: 1 << 20, ...tls };
  const server = tls ? createSecureServer(options, respond) : createServer(options, respond);
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;
  return {
    origin: `${tls ? "https" : "http"}://${host}:${port}`,
    port,
    routes,
    requests,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
