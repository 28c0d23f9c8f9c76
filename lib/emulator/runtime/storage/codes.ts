/** The platform's result codes. It has no enum for them. */
export const CODES = {
  Ok: 0,
  Canceled: 1000000,
  InternalError: 1000001,
  NotFound: 1000002,
  BadRequest: 1000003,
  TimedOut: 1000004,
  ResourceExhausted: 1000005,
  PartialFailure: 1000006,
  UpdateApiFailed: 2000000,
  Unknown: 2147483647,
};
