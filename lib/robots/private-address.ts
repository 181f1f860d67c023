import ipaddr from "ipaddr.js";

const PRIVATE_NAME = /(?:^|\.)(?:localhost|localdomain|local|internal|lan|home\.arpa)$|^[^.]+$/;

/** Whether a host, by its spelling alone, is this machine or on a private network. */
export function isPrivateHost(hostname: string): boolean {
  const host = hostname.replace(/^\[|\]$|\.+$/g, "");
  return ipaddr.isValid(host) ? ipaddr.process(host).range() !== "unicast" : PRIVATE_NAME.test(host);
}

/** A public site must not steer our requests into the user's own network. */
export function leadsInward(source: string, target: string): boolean {
  return isPrivateHost(new URL(target).hostname) && !isPrivateHost(new URL(source).hostname);
}
