// A warband built from menus, at the prices of AM-28. Nothing is paid: the total says what it would cost.

import { must, sum } from '../../../engine/lists.ts';
import { requireWithin } from '../../../files/limits.ts';
import type { Language } from '../../../text/language.ts';
import { Phrasebook } from '../../../text/phrasebook.ts';
import { type Alteration, countsAround, type ForceBuilder, type Menu } from '../../builder.ts';
import { splitMetal } from '../rules/arms.ts';
import { MOST_WARRIORS } from '../rules/market.ts';
import { SKILLS } from '../rules/skills.ts';
import { headcount, isHero, ratingOf, STATS, type Warband, type Warrior, without } from '../rules/warband.ts';
import { checkCarrying, feeOf, ON_SALE, priceOf, RECRUITS } from '../rules/wares.ts';
import { WARBANDS } from '../warband-ids.ts';
import { nameFor } from '../words/camp.ts';
import { phrases } from '../words/phrases.ts';
import { fittestHero } from './assemble.ts';
import { hintOf, nameOf } from './names.ts';
import { lowestOf } from './stats.ts';

const words = new Phrasebook({
  en: {
    total: 'Rating {rating}, {models, plural, one {# warrior} other {# warriors}}, worth {gold, number} gold crowns',
    hirelings: 'Hirelings',
    count: 'How many',
    equip: 'Give equipment…',
    strip: 'Take equipment away…',
    skills: 'Give or take a skill…',
    profile: 'Change the profile…',
    experience: 'Experience',
    rank: 'Rank',
    leader: 'leader',
    hero: 'hero',
    price: '{gold, number} gold crowns',
    rating: 'The band’s rating is then {rating}',
  },
  fr: {
    total:
      'Valeur {rating}, {models, plural, one {# guerrier} other {# guerriers}}, pour {gold, number} couronnes d’or',
    hirelings: 'Recrues',
    count: 'Nombre',
    equip: 'Donner de l’équipement…',
    strip: 'Retirer de l’équipement…',
    skills: 'Donner ou retirer une compétence…',
    profile: 'Changer le profil…',
    experience: 'Expérience',
    rank: 'Rang',
    leader: 'chef',
    hero: 'héros',
    price: '{gold, number} couronnes d’or',
    rating: 'La bande vaut alors {rating}',
  },
});

const EXPERIENCE = [0, 1, 2, 3, 4, 5, 6, 8, 10, 12, 14, 17, 20, 24, 28, 32, 36, 41, 46, 51, 60, 70, 80, 90];
const HIGHEST_STAT = 10;

/** The first leader stays one. With none, the hero who is fittest leads. */
function withOneLeader(band: Warband): Warband {
  const { warriors } = band;
  const leader = warriors.find(({ rank }) => rank === 'leader') ?? fittestHero(warriors);
  const ranked = (warrior: Warrior): Warrior => ({ ...warrior, rank: warrior === leader ? 'leader' : 'hero' });
  return { ...band, warriors: warriors.map((warrior) => (isHero(warrior) ? ranked(warrior) : warrior)) };
}

function checked(band: Warband): Warband {
  requireWithin('warbandModels', headcount(band));
  return band;
}

function itemName(item: string, language: Language): string {
  const { kind, metal } = splitMetal(item);
  const isForged = metal !== undefined && nameOf(item, 'en') === nameOf(item, 'fr');
  return isForged ? `${nameOf(kind, language)} (${nameOf(metal, language)})` : nameOf(item, language);
}

/** The menus of one hero or group. */
class Outfitter {
  private readonly warrior: Warrior;

  constructor(
    private readonly band: Warband,
    private readonly at: number,
    private readonly language: Language,
  ) {
    this.warrior = must(band.warriors[at], 'warrior');
  }

  menus(): Menu<Warband>[] {
    const { warrior, band } = this;
    const { gear, count, xp } = warrior;
    const fitting = ON_SALE.filter((item) => !checkCarrying(band, warrior, item));
    const experience = [...new Set([...EXPERIENCE, xp])].sort((a, b) => a - b);
    const options = {
      count: isHero(warrior) ? [] : countsAround(count, 1, MOST_WARRIORS).map((each) => this.figure('count', each)),
      equip: this.wares(fitting, (item) => [...gear, item]),
      strip: this.wares([...new Set(gear)], (item) => without(gear, item)),
      experience: experience.map((each) => this.figure('xp', each)),
      profile: this.profiles(),
      skills: isHero(warrior) ? this.skills() : [],
      rank: warrior.rank === 'hero' ? this.ranks() : [],
    };
    const ids = Object.keys(options) as (keyof typeof options)[];
    return ids.map((id) => ({ id, name: words.in(this.language)(id), options: options[id] }));
  }

  private changed(changes: Partial<Warrior>): Warband {
    return { ...this.band, warriors: this.band.warriors.with(this.at, { ...this.warrior, ...changes }) };
  }

  private figure(key: 'count' | 'xp', value: number): Alteration<Warband> {
    const band = this.changed({ [key]: value });
    return {
      value: String(value),
      label: String(value),
      hint: words.in(this.language)('rating', { rating: ratingOf(band) }),
      chosen: this.warrior[key] === value,
      result: () => checked(band),
    };
  }

  private wares(items: readonly string[], gearWith: (item: string) => string[]): Alteration<Warband>[] {
    const options = items.map((item) => ({
      value: item,
      label: itemName(item, this.language),
      hint: words.in(this.language)('price', { gold: priceOf(item) * this.warrior.count }),
      result: () => this.changed({ gear: gearWith(item) }),
    }));
    return options.sort((a, b) => a.label.localeCompare(b.label, this.language));
  }

  private profiles(): Alteration<Warband>[] {
    const { profile } = this.warrior;
    return STATS.flatMap((stat) => {
      const least = lowestOf(stat);
      const figures = [profile[stat] + 1, profile[stat] - 1].filter((each) => each >= least && each <= HIGHEST_STAT);
      return figures.map((figure) => ({
        value: `${stat}-${figure}`,
        label: `${phrases.in(this.language)(`value.${stat}`)} ${profile[stat]} → ${figure}`,
        result: () => this.changed({ profile: { ...profile, [stat]: figure } }),
      }));
    });
  }

  /** Those that it has come first. */
  private skills(): Alteration<Warband>[] {
    const { traits } = this.warrior;
    const held = traits.map((trait) => ({
      value: `lose-${trait}`,
      label: `− ${nameOf(trait, this.language)}`,
      result: () => this.changed({ traits: traits.filter((each) => each !== trait) }),
    }));
    const others = [...new Set(SKILLS)].filter((skill) => !traits.includes(skill));
    const learnt = others.map((skill) => ({
      value: skill,
      label: `+ ${nameOf(skill, this.language)}`,
      hint: hintOf(skill, this.language),
      result: () => this.changed({ traits: [...traits, skill] }),
    }));
    return [...held, ...learnt];
  }

  private ranks(): Alteration<Warband>[] {
    const { band, at } = this;
    const say = words.in(this.language);
    const ranked = (warrior: Warrior, place: number): Warrior =>
      isHero(warrior) ? { ...warrior, rank: place === at ? 'leader' : 'hero' } : warrior;
    return [
      { value: 'hero', label: say('hero'), chosen: true, result: () => band },
      { value: 'leader', label: say('leader'), result: () => ({ ...band, warriors: band.warriors.map(ranked) }) },
    ];
  }
}

export const builder: ForceBuilder<Warband> = {
  ours: WARBANDS,
  hirelings: (language) => ({
    name: words.in(language)('hirelings'),
    content: {
      warriors: Object.values(RECRUITS).map((recruit) => ({ ...recruit, name: nameFor(recruit.name, language) })),
      gold: 0,
    },
  }),
  empty: { warriors: [], gold: 0 },
  enlist(band, source, at) {
    const newcomer = { ...must(source.warriors[at], 'warrior') };
    return checked(withOneLeader({ ...band, warriors: [...band.warriors, newcomer] }));
  },
  without: (band, at) => withOneLeader({ ...band, warriors: band.warriors.toSpliced(at, 1) }),
  menus: (band, at, language) => new Outfitter(band, at, language).menus(),
  total: (band, language) =>
    words.in(language)('total', {
      rating: ratingOf(band),
      models: headcount(band),
      gold: sum(band.warriors.map((warrior) => warrior.count * feeOf(warrior))),
    }),
};
