const ESCAPE = /%[0-9a-f]{2}/gi;
const UNRESERVED = /[\w.~-]/;
// An escape, or a character that RFC 9309 compares in its escaped form. `'` is here because browsers escape it.
const RFC_SPELLING = /%[0-9a-f]{2}|[^\w!#%&()+,./:;=?@[\]~-]/gi;
const HAS_RFC_SPELLING = /[^\w!#&()+,./:;=?@[\]~-]/;

function escapeOctet(octet: number): string {
  return `%${octet.toString(16).toUpperCase().padStart(2, "0")}`;
}

export function escapeOctets(bytes: Uint8Array): string {
  let escaped = "";
  for (const octet of bytes) escaped += octet < 0x80 ? String.fromCharCode(octet) : escapeOctet(octet);
  return escaped;
}

/** Google's one change to ASCII text: `%c3` becomes `%C3`. */
export function upperCaseEscapes(text: string): string {
  return text.includes("%") ? text.replace(ESCAPE, (found) => found.toUpperCase()) : text;
}

/** One spelling for each octet of ASCII text: `%62` becomes `b`, and a literal `*` or `$` becomes `%2A` or `%24`. */
export function rfcSpelling(text: string): string {
  if (!HAS_RFC_SPELLING.test(text)) return text;
  return text.replace(RFC_SPELLING, (found) => {
    if (found.length === 1) return escapeOctet(found.charCodeAt(0));
    const character = String.fromCharCode(Number.parseInt(found.slice(1), 16));
    return UNRESERVED.test(character) ? character : found.toUpperCase();
  });
}
