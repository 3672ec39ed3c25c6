/** FNV-1a, folded into `size` buckets, a power of two. `kind` keeps equal strings of different kinds apart. */
export function bucketOf(kind: number, text: string, size: number): number {
  let value = 0x811c9dc5 ^ kind;
  for (let index = 0; index < text.length; index++) value = Math.imul(value ^ text.charCodeAt(index), 0x01000193);
  return (value ^ (value >>> 15)) & (size - 1);
}
