import {
  Z_BUF_ERROR,
  Z_NO_FLUSH,
  Z_OK,
  Z_STREAM_END,
  ZStream,
  zlibInflate,
  zlibInflateInit2,
  zlibInflateReset,
} from "pako";

export type Chunks = AsyncIterable<Uint8Array>;

export class UnreadableGzip extends Error {
  constructor(override readonly cause: "broken-gzip" | "gzip-bomb") {
    super(cause);
  }
}

/** Real logs and sitemaps shrink 10 to 50 times. */
const MAX_GZIP_RATIO = 200;
const ANY_RATIO_UP_TO = 64 * 2 ** 20;
const PIECE_BYTES = 64 * 1024;
const SIGNATURE_BYTES = 4;
/** zlib's code for the largest window, inside a gzip header and checksum. */
const GZIP_WINDOW = 31;
/** Zeros and white space, which tapes and scripts leave after a whole file. */
const PADDING = new Set<unknown>([0, 0x0a, 0x0d, 0x20]);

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

/** DecompressionStream refuses gzip files that were joined end to end, and fflate compares no checksum. */
class Inflater {
  /** A file has just ended, with the right checksum. */
  isWhole = false;
  private readonly stream = new ZStream();
  private allowance = ANY_RATIO_UP_TO;

  constructor() {
    zlibInflateInit2(this.stream, GZIP_WINDOW);
  }

  /** Gives all that could be unpacked before it throws. */
  *push(packed: Uint8Array): Generator<Uint8Array> {
    const stream = Object.assign(this.stream, { input: packed, next_in: 0, avail_in: packed.length });
    do {
      if (this.isWhole && !this.startNextFile()) return;
      if (stream.avail_out === 0)
        Object.assign(stream, { output: new Uint8Array(PIECE_BYTES), next_out: 0, avail_out: PIECE_BYTES });
      const { next_in: readFrom, next_out: writtenFrom } = stream;
      const status = zlibInflate(stream, Z_NO_FLUSH);
      const piece = stream.output.subarray(writtenFrom, stream.next_out);
      this.allowance += (stream.next_in - readFrom) * MAX_GZIP_RATIO - piece.length;
      if (this.allowance < 0) throw new UnreadableGzip("gzip-bomb");
      if (piece.length > 0) yield piece;
      this.isWhole = status === Z_STREAM_END;
      if (!this.isWhole && status !== Z_OK && status !== Z_BUF_ERROR) throw new UnreadableGzip("broken-gzip");
    } while (stream.avail_in > 0 || stream.avail_out === 0);
  }

  private startNextFile(): boolean {
    const { stream } = this;
    for (; PADDING.has(stream.input[stream.next_in]); stream.next_in++) stream.avail_in--;
    if (stream.avail_in > 0) zlibInflateReset(stream);
    return stream.avail_in > 0;
  }
}

/** A file's bytes, unpacked if they are gzipped. Neither a name nor a content type tells that reliably. */
export async function* unpack(chunks: Chunks): Chunks {
  let inflater: Inflater | null | undefined;
  for await (const chunk of withWholeSignature(chunks)) {
    if (inflater === undefined) inflater = chunk[0] === 0x1f && chunk[1] === 0x8b ? new Inflater() : null;
    if (inflater === null) yield chunk;
    else yield* inflater.push(chunk);
  }
  if (inflater?.isWhole === false) throw new UnreadableGzip("broken-gzip");
}
