import { generate } from "selfsigned";

const KEYS = { keyType: "ec", algorithm: "sha256" };

/** A certificate authority that lasts for one test file. */
export async function newAuthority(name) {
  const own = await generate([{ name: "commonName", value: name }], {
    ...KEYS,
    extensions: [
      { name: "basicConstraints", cA: true, critical: true },
      { name: "keyUsage", keyCertSign: true, critical: true },
    ],
  });
  return {
    certificate: own.cert,
    /** What `serve` needs in order to speak https as `host`. */
    async issue(host) {
      const issued = await generate([{ name: "commonName", value: host }], {
        ...KEYS,
        ca: { key: own.private, cert: own.cert },
        extensions: [{ name: "subjectAltName", altNames: [{ type: 2, value: host }] }],
      });
      return { key: issued.private, cert: `${issued.cert}\n${own.cert}` };
    },
  };
}
