// Finds the models in a roster's unit, wherever its catalogue prints their profiles.
import { best } from '../../../engine/lists.ts';
import { everything, type Profile as Printed, type Selection } from '../../../files/roster.ts';
import { fold } from '../../../text/names.ts';
import { STATS, statNamed } from './figures.ts';

export function isModel({ type, traits }: Printed): boolean {
  return (
    /^(unit|unite|model)$/.test(fold(type)) &&
    STATS.every((stat) => traits.some(({ name }) => statNamed(name) === stat))
  );
}

export function modelsIn(selection: Selection): Selection[] {
  return everything(selection).filter(({ profiles, number }) => number > 0 && profiles.some(isModel));
}

/** A selection and what is under it, short of other models. */
export function kitOf(selection: Selection): Selection[] {
  return [selection, ...selection.selections.filter(({ profiles }) => !profiles.some(isModel)).flatMap(kitOf)];
}

/** The profile with the most words in common with a name, and the fewest others. */
function likeliest(name: string, profiles: readonly Printed[]): Printed[] {
  const score = (printed: Printed): number =>
    printed.name.split(' ').reduce((total, word) => total + (fold(name).includes(fold(word)) ? 2 : -1), 0);
  return best(profiles, score).slice(0, 1);
}

/** Some catalogues print a squad's profiles on the squad, and leave its models bare. */
export function handDown(squad: Selection): Selection {
  const printed = squad.type === 'model' ? [] : squad.profiles.filter(isModel);
  const dress = (each: Selection): Selection => {
    const isMember = each.type === 'model' || printed.some(({ name }) => fold(name) === fold(each.name));
    if (each.profiles.some(isModel)) return handDown(each);
    return isMember && modelsIn(each).length === 0
      ? { ...each, profiles: [...each.profiles, ...likeliest(each.name, printed)] }
      : { ...each, selections: each.selections.map(dress) };
  };
  const selections = squad.selections.map(dress);
  const worn = selections.flatMap(modelsIn).flatMap(({ profiles }) => profiles.filter(isModel));
  const isSquad = printed.some(({ name }) => worn.some((other) => other.name === name));
  return { ...squad, selections, profiles: squad.profiles.filter((each) => !isSquad || !isModel(each)) };
}
