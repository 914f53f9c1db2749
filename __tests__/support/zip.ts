import { deflateRawSync } from 'node:zlib';

/** Little-endian fields, each as its width in bytes and its value. */
function fields(...pairs: [number, number][]): Buffer {
  return Buffer.concat(
    pairs.map(([width, value]) => {
      const field = Buffer.alloc(width);
      field.writeUIntLE(value, 0, Math.min(width, 4));
      return field;
    }),
  );
}

/** A zip archive. `claimedSize` stands in for the true size of each file. */
export function zip(files: Record<string, string | Buffer>, claimedSize?: number): Buffer {
  const [UTF8_NAMES, DEFLATED] = [0x800, 8];
  let body = Buffer.alloc(0);
  let directory = Buffer.alloc(0);
  for (const [path, content] of Object.entries(files)) {
    const [name, data] = [Buffer.from(path), deflateRawSync(content)];
    const size = claimedSize ?? Buffer.byteLength(content);
    const shared = fields(
      [2, 20],
      [2, UTF8_NAMES],
      [2, DEFLATED],
      [8, 0],
      [4, data.length],
      [4, size],
      [4, name.length],
    );
    const place = fields([10, 0], [4, body.length]);
    directory = Buffer.concat([directory, Buffer.from('PK\x01\x02\x14\0'), shared, place, name]);
    body = Buffer.concat([body, Buffer.from('PK\x03\x04'), shared, name, data]);
  }
  const count = Object.keys(files).length;
  const end = fields([4, 0], [2, count], [2, count], [4, directory.length], [4, body.length], [2, 0]);
  return Buffer.concat([body, directory, Buffer.from('PK\x05\x06'), end]);
}
