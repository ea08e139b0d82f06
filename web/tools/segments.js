// Go's linker cuts a program's data into 100,000 segments, to leave out runs of zeros. Once compressed,
// their addresses weigh far more than the zeros would.

const headerLength = 8;
const dataSection = 11;
const [constant, end] = [0x41, 0x0b];

/**
 * Encodes a number in LEB128, padded to five bytes, which reads the same signed or unsigned.
 * @param {number} value
 */
const number = (value) =>
  [0, 7, 14, 21, 28].map((shift) => ((value >> shift) & 0x7f) | (shift < 28 ? 0x80 : 0));

/**
 * Returns the same WebAssembly module with its data in one segment.
 * @param {Uint8Array} wasm
 */
export function joinSegments(wasm) {
  let at = headerLength;
  const readNumber = () => {
    for (let value = 0, shift = 0; ; shift += 7) {
      const byte = wasm[at++] ?? 0;
      value |= (byte & 0x7f) << shift;
      if (byte < 0x80) return value;
    }
  };

  let start = at;
  while (wasm[at++] !== dataSection) {
    if (at > wasm.length) throw new Error("The module has no data section.");
    const length = readNumber();
    start = at += length;
  }
  readNumber(); // the section's length
  const segments = Array.from({ length: readNumber() }, () => {
    at += 2; // the memory, and `constant`
    const address = readNumber();
    at += 1; // `end`
    const length = readNumber();
    at += length;
    return { address, bytes: wasm.subarray(at - length, at) };
  });

  const memory = new Uint8Array(segments.reduce((most, s) => Math.max(most, s.address + s.bytes.length), 0));
  for (const { address, bytes } of segments) memory.set(bytes, address);
  const segment = [1, 0, constant, 0, end, ...number(memory.length)];
  const head = Uint8Array.from([dataSection, ...number(segment.length + memory.length), ...segment]);
  return Buffer.concat([wasm.subarray(0, start), head, memory, wasm.subarray(at)]);
}
