// Importing this on demand, and not the library itself, lets a bundler leave out the library's stores and streams.
export { Parser } from "n3";
