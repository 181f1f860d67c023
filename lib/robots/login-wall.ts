import { type Hop, statusOf } from "./snapshot";

const SIGN_IN_WORD =
  /(?:^|[/._-])(?:log[_-]?[io]n|sign[_-]?[io]n|sso|o?auth\d?|authori[sz]e|authenticate|saml\d?|password|servicelogin)(?:$|[/._-])/i;

function isSignInPage(url: string, body: Uint8Array | undefined): boolean {
  const { hostname, pathname } = new URL(url);
  if (pathname.endsWith("/robots.txt")) return false;
  if (SIGN_IN_WORD.test(pathname) || SIGN_IN_WORD.test(hostname.split(".")[0] ?? "")) return true;
  // A home page may carry a sign-in form without being a wall.
  return pathname !== "/" && /\stype=["']?password\b/i.test(new TextDecoder().decode(body));
}

/** A 401, or a redirect away from the requested path that ends on a sign-in page. */
export function isLoginWall({ hops, body }: { hops: Hop[]; body?: Uint8Array }): boolean {
  const [first, ...later] = hops;
  const last = later.at(-1);
  if (statusOf({ hops }) === 401) return true;
  if (!first || !last) return false;
  const bare = (hop: Hop): string => hop.url.replace(/^https?:\/\/(?:www\.)?|\/$/g, "");
  return bare(first) !== bare(last) && isSignInPage(last.url, body);
}
