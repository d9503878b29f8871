/** FNV-1a, as in `src/lab/protocol.rs`. */
export function checksum(text: string): number {
  return new TextEncoder().encode(text).reduce((hash, byte) => Math.imul(hash ^ byte, 0x01000193) >>> 0, 0x811c9dc5);
}
