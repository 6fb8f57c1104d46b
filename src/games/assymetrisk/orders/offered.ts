import type { Args, Decision } from '../../../engine/decision.ts';
import { legalValues } from '../../../engine/steps.ts';
import type { Territory } from '../rules/board.ts';

/** What one field of a verb can take, given the others. None if the verb is not offered. */
export function legalTerritories(
  decision: Decision | undefined,
  verb: string,
  field: string,
  given: Args = {},
): Territory[] {
  const offer = decision?.offers.find((each) => each.verb === verb);
  return offer ? legalValues(offer, field, given).map(String) : [];
}
