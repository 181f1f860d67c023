export const RECORDING_BUFFER = 50_000;

/** The recorder leaves its buffer size here, in the extension's own view of the page. */
export type RecordingScope = typeof globalThis & { resourceBufferSize?: number };
