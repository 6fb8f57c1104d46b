export const CLIENT_OPTIONS = {
  // In milliseconds. Prisma's own 2 s and 5 s would refuse a move that waits behind a large write, or meets a slow
  // disk, although its deferred answer can wait for 15 minutes.
  transactionOptions: { maxWait: 30_000, timeout: 120_000 },
  // Any other format captures a stack for every query.
  errorFormat: 'minimal',
} as const;
