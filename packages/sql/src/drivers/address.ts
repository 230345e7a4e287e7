import { DenotateError } from "@denotate/logic";

export interface Address {
  readonly url: URL;
  /** The address without its password or its settings. */
  readonly label: string;
  readonly secrets: readonly string[];
}

export function decoded(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

/** Nothing of an address that cannot be read is repeated, as any part of it could be a password. */
export function parseAddress(text: string): Address {
  const scheme = text.split(":", 1)[0].toLowerCase();
  // A raw "/", "?" or "#" in a password ends the host early, and leaves the rest of the password in the path.
  // After the host, an "@" belongs only in the value of a setting.
  const isSplit = /^\w+:\/\/[^/?#]*(?:(?:\/[^?]*|[^#]*#.*)@|[/?][^=]*@)/.test(text);
  const url = URL.canParse(text) && !isSplit ? new URL(text) : undefined;
  if (url === undefined) {
    const shape = `${scheme}://user:password@host:port/name`;
    throw new DenotateError(
      "usage",
      `The address should be ${shape}, with signs such as @, / and # in the password percent-encoded.`,
    );
  }
  const given = [url.password, url.searchParams.get("password") ?? ""];
  const label = `${scheme}://${url.username === "" ? "" : `${url.username}@`}${url.host}${url.pathname}`;
  return { url, label, secrets: [...given, ...given.map(decoded)] };
}
