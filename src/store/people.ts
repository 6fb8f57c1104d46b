import type { Language } from '../text/language.ts';
import type * as Row from './generated/sqlite/client.ts';
import { moment } from './rows.ts';

export interface Person {
  readonly personId: string;
  readonly dms: 'unasked' | 'on' | 'off';
  readonly language: Language;
  readonly zone: string | null;
  /** Minutes after midnight. */
  readonly quietFrom: number | null;
  readonly quietTo: number | null;
  readonly holidayFrom: number | null;
  readonly holidayTo: number | null;
  /** Whom they would have play for them during it. */
  readonly standInId: string | null;
  /** The talk that they last chose, as `match:talk`; null once another has been shown since. */
  readonly talk: string | null;
  /** Words written before this moment were not written for `talk`. */
  readonly talkSince: number | null;
  readonly directPlaceId: string | null;
  /** As JSON: a typed command that waits for them to say what they meant. */
  readonly heldCommand: string | null;
  /** Signs their links to the layout editor. */
  readonly editorKey: string | null;
}

const STRANGER: Omit<Person, 'personId'> = {
  dms: 'unasked',
  language: 'en',
  zone: null,
  quietFrom: null,
  quietTo: null,
  holidayFrom: null,
  holidayTo: null,
  standInId: null,
  talk: null,
  talkSince: null,
  directPlaceId: null,
  heldCommand: null,
  editorKey: null,
};

function personFrom(row: Row.Person): Person {
  return {
    ...row,
    talkSince: moment(row.talkSince),
    holidayFrom: moment(row.holidayFrom),
    holidayTo: moment(row.holidayTo),
  } as Person;
}

export class People {
  constructor(private readonly prisma: Row.PrismaClient) {}

  async get(personId: string): Promise<Person> {
    const row = await this.prisma.person.findUnique({ where: { personId } });
    return row ? personFrom(row) : { ...STRANGER, personId };
  }

  async all(personIds: string[]): Promise<Map<string, Person>> {
    const known = await this.prisma.person.findMany({ where: { personId: { in: personIds } } });
    const everyone = [...personIds.map((personId) => ({ ...STRANGER, personId })), ...known.map(personFrom)];
    return new Map(everyone.map((person) => [person.personId, person]));
  }

  async update(personId: string, changes: Partial<Omit<Person, 'personId'>>): Promise<Person> {
    const create = { ...changes, personId };
    return personFrom(await this.prisma.person.upsert({ where: { personId }, create, update: changes }));
  }

  /** Their games in progress become due at once. The new revision keeps a change under way from undoing that. */
  async updateAndWake(personId: string, changes: Partial<Omit<Person, 'personId'>>): Promise<Person> {
    const { prisma } = this;
    const [row] = await prisma.$transaction([
      prisma.person.upsert({ where: { personId }, create: { ...changes, personId }, update: changes }),
      prisma.match.updateMany({
        where: { status: 'playing', players: { some: { OR: [{ personId }, { lenderId: personId }] } } },
        data: { wakeAt: 0, revision: { increment: 1 } },
      }),
    ]);
    return personFrom(row);
  }

  /** Changes nothing, and returns false, unless the person is still as expected. */
  async updateIf(personId: string, expected: Partial<Person>, changes: Partial<Person>): Promise<boolean> {
    return (await this.prisma.person.updateMany({ where: { ...expected, personId }, data: changes })).count > 0;
  }

  async forgetStandIn(standInId: string): Promise<void> {
    await this.prisma.person.updateMany({ where: { standInId }, data: { standInId: null } });
  }

  async forgetTalkUnless(personId: string, talk: string): Promise<void> {
    await this.prisma.person.updateMany({ where: { personId, talk: { not: talk } }, data: { talk: null } });
  }
}
