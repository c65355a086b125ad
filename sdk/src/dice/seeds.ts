import { hmac } from '@noble/hashes/hmac';
import { sha256 } from '@noble/hashes/sha2';
import { bytesToHex, hexToBytes, utf8ToBytes } from '@noble/hashes/utils';

export const ALGORITHM = 'hmac-sha256-v1';

export const isSeedOf = (commitment: string, seed: string): boolean =>
  /^[0-9a-f]{64}$/.test(seed) && bytesToHex(sha256(hexToBytes(seed))) === commitment;

/** The faces of roll number `index` of a seed, by the algorithm in docs/dice.md. */
export function facesFromSeed(seed: string, index: number, count: number, sides: number): number[] {
  const faces: number[] = [];
  for (let block = 0; faces.length < count; block++) {
    const { buffer, byteOffset } = hmac(sha256, hexToBytes(seed), utf8ToBytes(`${index}:${block}`));
    const words = Array.from({ length: 8 }, (_, word) => new DataView(buffer, byteOffset).getUint32(4 * word));
    faces.push(...words.filter((word) => word < Math.floor(2 ** 32 / sides) * sides).map((word) => (word % sides) + 1));
  }
  return faces.slice(0, count);
}
