export interface Rate {
  burst: number;
  perSecond: number;
}

export interface TokenBucket {
  tokens: number;
  filledAt: number;
}

export function fullBucket(rate: Rate, now: number): TokenBucket {
  return { tokens: rate.burst, filledAt: now };
}

/** Spends one token if there is one. */
export function takeToken(bucket: TokenBucket, rate: Rate, now: number): boolean {
  bucket.tokens = Math.min(rate.burst, bucket.tokens + (now - bucket.filledAt) * rate.perSecond);
  bucket.filledAt = now;
  if (bucket.tokens < 1) return false;
  bucket.tokens -= 1;
  return true;
}
