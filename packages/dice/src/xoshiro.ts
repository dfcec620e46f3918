const GOLDEN_GAMMA = 0x9e3779b97f4a7c15n;

/**
 * The xoshiro128** generator of Blackman and Vigna. It is written here, not imported, because a
 * seed must play the same game in every release.
 */
export class Xoshiro {
  #a: number = 0;
  #b: number = 0;
  #c: number = 0;
  #d: number = 0;

  /** The 64-bit key is mixed first, or neighbouring keys would start with related numbers. */
  constructor(key: bigint) {
    [this.#a, this.#b] = halves(splitMix(key + GOLDEN_GAMMA));
    [this.#c, this.#d] = halves(splitMix(key + 2n * GOLDEN_GAMMA));
  }

  /** The next whole number from 0 to 2^32 - 1. */
  next(): number {
    const result = Math.imul(rotateLeft(Math.imul(this.#b, 5), 7), 9);
    const shifted = this.#b << 9;
    this.#c ^= this.#a;
    this.#d ^= this.#b;
    this.#b ^= this.#c;
    this.#a ^= this.#d;
    this.#c ^= shifted;
    this.#d = rotateLeft(this.#d, 11);
    return result >>> 0;
  }
}

function rotateLeft(word: number, bits: number): number {
  return (word << bits) | (word >>> (32 - bits));
}

function splitMix(counter: bigint): bigint {
  let bits = BigInt.asUintN(64, counter);
  bits = BigInt.asUintN(64, (bits ^ (bits >> 30n)) * 0xbf58476d1ce4e5b9n);
  bits = BigInt.asUintN(64, (bits ^ (bits >> 27n)) * 0x94d049bb133111ebn);
  return bits ^ (bits >> 31n);
}

function halves(bits: bigint): [low: number, high: number] {
  return [Number(BigInt.asIntN(32, bits)), Number(BigInt.asIntN(32, bits >> 32n))];
}
