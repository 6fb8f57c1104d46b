import type { RESTJSONErrorCodes } from 'discord-api-types/v10';

/** An error as Discord would answer it. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    readonly code: RESTJSONErrorCodes,
    message: string,
  ) {
    super(message);
  }
}

export function refuse(status: number, code: RESTJSONErrorCodes, message: string): never {
  throw new Refusal(status, code, message);
}
