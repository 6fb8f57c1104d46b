export type Options = Readonly<Record<string, string>>;

/** One control of a lobby. It may depend on the settings listed before it. */
export interface Setting {
  readonly id: string;
  /** The default first; empty where the setting does not apply. */
  values(earlier: Options): readonly string[];
}

/** Gives every setting that applies its chosen value if that is legal, else its default. */
export function resolveOptions(settings: readonly Setting[], chosen: Options): Options {
  const options: Record<string, string> = {};
  for (const setting of settings) {
    const values = setting.values(options);
    const value = values.find((candidate) => candidate === chosen[setting.id]) ?? values[0];
    if (value !== undefined) options[setting.id] = value;
  }
  return options;
}
