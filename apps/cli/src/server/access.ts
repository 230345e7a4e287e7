import { createHash, timingSafeEqual } from "node:crypto";
import { BlockList, isIP } from "node:net";
import { readText } from "denotate";
import { usageError, type Values } from "../command.js";
import { ServerError } from "./errors.js";

export const ACCESS_OPTIONS = {
  host: { value: "ADDRESS", help: "Where to listen. The default is 127.0.0.1. Any but loopback needs a token." },
  "token-file": { value: "FILE", help: "A file with the token that clients must send. Or set $DENOTATE_TOKEN." },
  "allow-host": { value: "NAME", multiple: true, help: "A name by which clients reach the server. May be repeated." },
  "allow-origin": { value: "URL", multiple: true, help: "A web site whose pages may ask. May be repeated." },
} as const;

/** Who may use the server. */
export interface Access {
  /** The address to listen on. */
  readonly address: string;
  readonly isLocal: boolean;
  readonly hosts: readonly string[];
  readonly origins: readonly string[];
  /** Digests have one length, so comparing them tells nothing of the token's. */
  readonly tokenDigest: Buffer | undefined;
}

const MIN_TOKEN_LENGTH = 16;

const LOOPBACK = new BlockList();
LOOPBACK.addSubnet("127.0.0.0", 8);
LOOPBACK.addAddress("::1", "ipv6");

function isLoopback(address: string): boolean {
  return isIP(address) !== 0 && LOOPBACK.check(address, isIP(address) === 6 ? "ipv6" : "ipv4");
}

function unbracketed(host: string): string {
  return host.replace(/^\[(.*)\]$/, "$1");
}

function digest(token: string): Buffer {
  return createHash("sha256").update(token).digest();
}

function urlOf(text: string): URL | undefined {
  return URL.canParse(text) ? new URL(text) : undefined;
}

function hostName(option: string, text: string): string {
  if (isIP(unbracketed(text)) !== 0) return unbracketed(text);
  const url = /^[^\s/:@*?#\\]+$/.test(text) ? urlOf(`http://${text}`) : undefined;
  if (url !== undefined) return url.hostname;
  throw usageError(`--${option} takes a name or an address with no port, not "${text}".`);
}

function originOf(text: string): string {
  const url = urlOf(text);
  if (url !== undefined && url.href === `${url.origin}/` && !text.includes("*")) return url.origin;
  throw usageError(`--allow-origin takes one site, such as http://localhost:5173, not "${text}".`);
}

async function tokenOf(file: string | undefined, variable: string | undefined): Promise<string | undefined> {
  const token = file === undefined ? variable || undefined : await readText(file);
  if (token === undefined || (token.trim().length >= MIN_TOKEN_LENGTH && /^[!-~]+$/.test(token.trim())))
    return token?.trim();
  const place = file ?? "DENOTATE_TOKEN";
  throw usageError(`The token in ${place} must be at least ${MIN_TOKEN_LENGTH} ASCII characters, with no spaces.`);
}

export async function readAccess(values: Values<typeof ACCESS_OPTIONS>, variable: string | undefined): Promise<Access> {
  const host = hostName("host", values.host ?? "localhost");
  const address = host === "localhost" ? "127.0.0.1" : host;
  const isLocal = isLoopback(address);
  const token = await tokenOf(values["token-file"], variable);
  if (!isLocal && token === undefined) {
    throw usageError(`Other machines may reach ${address}, so it needs a token. Set DENOTATE_TOKEN or --token-file.`);
  }
  return {
    address,
    isLocal,
    hosts: ["localhost", host, ...(values["allow-host"] ?? []).map((name) => hostName("allow-host", name))],
    origins: (values["allow-origin"] ?? []).map(originOf),
    tokenDigest: token === undefined ? undefined : digest(token),
  };
}

/** A web page can point a name of its own at this machine (DNS rebinding), but it cannot do so with an address. */
export function checkSite(access: Access, url: URL, origin: string | undefined): void {
  const name = unbracketed(url.hostname);
  if (!access.hosts.includes(name) && !(access.isLocal ? isLoopback(name) : isIP(name) !== 0)) {
    throw new ServerError("bad_host", `This server is not "${name}". Start it with --allow-host if it should be.`);
  }
  if (origin !== undefined && !access.origins.includes(origin) && urlOf(origin)?.host !== url.host) {
    throw new ServerError(
      "bad_origin",
      `Pages of ${origin} may not ask. Start the server with --allow-origin for them.`,
    );
  }
}

export function checkToken({ tokenDigest }: Access, authorization = ""): void {
  if (tokenDigest === undefined) return;
  const given = /^Bearer +(\S+)$/i.exec(authorization)?.[1] ?? "";
  if (!timingSafeEqual(digest(given), tokenDigest)) {
    throw new ServerError("unauthorized", 'Send the token in the header "Authorization: Bearer TOKEN".');
  }
}
