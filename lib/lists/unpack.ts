import CRC32 from "crc-32";
import { Gunzip } from "fflate";

export type Chunks = AsyncIterable<Uint8Array>;

export class UnreadableGzip extends Error {
  constructor(override readonly cause: "broken-gzip" | "gzip-bomb") {
    super(cause);
  }
}

/** Real logs and sitemaps shrink 10 to 50 times. */
const MAX_GZIP_RATIO = 200;
const ANY_RATIO_UP_TO = 64 * 2 ** 20;
/** Small, because a piece may grow a thousandfold before we can look at it. */
const PACKED_PIECE = 8 * 1024;
const SIGNATURE_BYTES = 4;
const TRAILER_BYTES = 8;

/** The same bytes, but the first chunk is long enough to hold a file's signature. */
async function* withWholeSignature(chunks: Chunks): Chunks {
  let head: Uint8Array | null = new Uint8Array();
  for await (const chunk of chunks) {
    if (head === null) yield chunk;
    else head = head.length === 0 ? chunk : Uint8Array.from([...head, ...chunk]);
    if (head === null || head.length < SIGNATURE_BYTES) continue;
    yield head;
    head = null;
  }
  if (head?.length) yield head;
}

/** Unlike DecompressionStream, this reads gzip files that were joined end to end. */
class Inflater {
  private readonly pieces: Uint8Array[] = [];
  private readonly gunzip = new Gunzip((piece) => {
    this.pieces.push(piece);
    this.memberSize += piece.length;
    this.memberSum = CRC32.buf(piece, this.memberSum);
  });
  private allowance = ANY_RATIO_UP_TO;
  private memberSize = 0;
  private memberSum = 0;
  private lastBytes: number[] = [];

  constructor() {
    this.gunzip.onmember = () => {
      this.memberSize = this.memberSum = 0;
    };
  }

  /** A whole gzip file ends with its checksum and size. fflate does not look, and takes some damaged files for whole ones. */
  get isWhole(): boolean {
    if (this.lastBytes.length < TRAILER_BYTES) return false;
    const trailer = new DataView(Uint8Array.from(this.lastBytes).buffer);
    return trailer.getInt32(0, true) === this.memberSum && trailer.getUint32(4, true) === this.memberSize % 2 ** 32;
  }

  push(packed: Uint8Array, isLast = false): Uint8Array[] {
    try {
      this.gunzip.push(packed, isLast);
    } catch {
      throw new UnreadableGzip("broken-gzip");
    }
    this.lastBytes = [...this.lastBytes, ...packed.subarray(-TRAILER_BYTES)].slice(-TRAILER_BYTES);
    this.allowance += packed.length * MAX_GZIP_RATIO;
    for (const piece of this.pieces) this.allowance -= piece.length;
    if (this.allowance < 0) throw new UnreadableGzip("gzip-bomb");
    return this.pieces.splice(0).filter((piece) => piece.length > 0);
  }
}

/** A file's bytes, unpacked if they are gzipped. Neither a name nor a content type tells that reliably. */
export async function* unpack(chunks: Chunks): Chunks {
  let inflater: Inflater | null | undefined;
  for await (const chunk of withWholeSignature(chunks)) {
    if (inflater === undefined) inflater = chunk[0] === 0x1f && chunk[1] === 0x8b ? new Inflater() : null;
    if (inflater === null) yield chunk;
    else
      for (let at = 0; at < chunk.length; at += PACKED_PIECE)
        yield* inflater.push(chunk.subarray(at, at + PACKED_PIECE));
  }
  if (!inflater) return;
  yield* inflater.push(new Uint8Array(), true);
  if (!inflater.isWhole) throw new UnreadableGzip("broken-gzip");
}
