type Chunks = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

export interface Peeked {
  /** At least the bytes that were asked for, unless the stream is shorter. */
  start: Buffer;
  /** The stream from its first byte. It can be read once. */
  whole: AsyncIterable<Uint8Array>;
  /** Ends the stream, however much of it was read. */
  close(): Promise<unknown>;
}

/** Looks at the start of a stream without using it up. */
export async function peekAt(chunks: Chunks, length: number): Promise<Peeked> {
  const rest = (async function* () {
    yield* chunks;
  })();
  let start: Buffer = Buffer.alloc(0);
  while (start.length < length) {
    const next = await rest.next();
    if (next.done) break;
    const { buffer, byteOffset, byteLength } = next.value;
    // One chunk may be the whole input, so the first is not copied.
    start = start.length > 0 ? Buffer.concat([start, next.value]) : Buffer.from(buffer, byteOffset, byteLength);
  }
  const whole = async function* () {
    try {
      yield start;
      yield* rest;
    } finally {
      await rest.return();
    }
  };
  return { start, whole: whole(), close: () => rest.return() };
}
