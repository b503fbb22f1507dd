// Exact amounts, so that ten hits of 0.1 kill a unit with 1 hit point.

/** @type {(one: bigint, other: bigint) => bigint} */
function gcd(one, other) {
  while (other) [one, other] = [other, one % other];
  return one < 0n ? -one : one;
}

/** @type {(numbers: bigint[]) => bigint} */
export const lcm = (numbers) => numbers.reduce((all, number) => (all / gcd(all, number)) * number, 1n);
/** @type {(numbers: bigint[]) => bigint} */
export const total = (numbers) => numbers.reduce((sum, number) => sum + number, 0n);
/** @type {(...numbers: bigint[]) => bigint} */
export const least = (...numbers) => numbers.reduce((low, number) => (number < low ? number : low));
/** @type {(...numbers: bigint[]) => bigint} */
export const greatest = (...numbers) => numbers.reduce((high, number) => (number > high ? number : high));
/** @type {(amount: bigint, each: bigint) => bigint} of amounts that are not negative */
export const divideUp = (amount, each) => (amount + each - 1n) / each;

/** An immutable fraction in its lowest terms. It is zero just when `top` is. */
export class Fraction {
  /** @param {bigint} top */
  constructor(top, bottom = 1n) {
    const common = bottom === 1n ? 1n : gcd(top, bottom);
    this.top = top / common;
    this.bottom = bottom / common;
  }

  /** @type {(other: Fraction) => Fraction} */
  plus(other) {
    return new Fraction(this.top * other.bottom + other.top * this.bottom, this.bottom * other.bottom);
  }

  /** @type {(other: Fraction) => Fraction} what is left, which is never below 0 */
  less(other) {
    return this.plus(new Fraction(-other.top, other.bottom)).max(ZERO);
  }

  /** @type {(top: bigint, bottom?: bigint) => Fraction} times `top`, and divided by `bottom` */
  scaled(top, bottom = 1n) {
    return new Fraction(this.top * top, this.bottom * bottom);
  }

  /** @type {(other: Fraction) => Fraction} */
  times(other) {
    return this.scaled(other.top, other.bottom);
  }

  /** @type {(other: Fraction) => Fraction} */
  over(other) {
    return this.scaled(other.bottom, other.top);
  }

  /** @param {Fraction} other */
  exceeds(other) {
    return this.top * other.bottom > other.top * this.bottom;
  }

  /** @type {(other: Fraction) => Fraction} */
  max(other) {
    return other.exceeds(this) ? other : this;
  }

  get floor() {
    return this.top / this.bottom;
  }

  get number() {
    return Number(this.top) / Number(this.bottom);
  }
}

export const ZERO = new Fraction(0n);
export const ONE = new Fraction(1n);

/** @type {(amounts: Fraction[]) => Fraction} */
export const sumOfFractions = (amounts) => amounts.reduce((sum, amount) => sum.plus(amount), ZERO);

/** @type {(value: number) => Fraction} the number as it was written */
export function exact(value) {
  if (Number.isInteger(value)) return new Fraction(BigInt(value));
  const [digits, exponent = 0] = String(value).split("e");
  const [whole, decimals = ""] = digits.split(".");
  return new Fraction(BigInt(whole + decimals), 10n ** BigInt(decimals.length - Number(exponent)));
}
