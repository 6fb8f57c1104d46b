export const SCHEMA = 'prisma/schema.prisma';

/** The one schema, as another provider needs it. */
export function schemaFor(provider, text) {
  return text
    .replace('provider = "sqlite"', `provider = "${provider}"`)
    .replace('generated/sqlite', `generated/${provider}`);
}
