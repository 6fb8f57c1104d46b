// The limits of a request to the umpire's hand, in characters. The rules hold them, and a form shows them.
export const LONGEST_REQUEST = 400;
export const LONGEST_REASON = 200;
