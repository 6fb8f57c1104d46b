import type { PrismaClient } from './generated/sqlite/client.ts';
import type { Person } from './records.ts';

const STRANGER: Omit<Person, 'userId'> = {
  dms: 'unasked',
  language: 'en',
  zone: null,
  quietFrom: null,
  quietTo: null,
  talk: null,
};

export class People {
  constructor(private readonly prisma: PrismaClient) {}

  async get(userId: string): Promise<Person> {
    return ((await this.prisma.person.findUnique({ where: { userId } })) as Person | null) ?? { ...STRANGER, userId };
  }

  async all(userIds: string[]): Promise<Map<string, Person>> {
    const known = (await this.prisma.person.findMany({ where: { userId: { in: userIds } } })) as Person[];
    const everyone = [...userIds.map((userId) => ({ ...STRANGER, userId })), ...known];
    return new Map(everyone.map((person) => [person.userId, person]));
  }

  async update(userId: string, changes: Partial<Omit<Person, 'userId'>>): Promise<Person> {
    return (await this.prisma.person.upsert({
      where: { userId },
      create: { ...changes, userId },
      update: changes,
    })) as Person;
  }
}
