import type { ComponentType } from "react";

export interface Page {
  /** Its address is `#/path`. */
  readonly path: string;
  readonly title: string;
  readonly load: () => Promise<{ readonly default: ComponentType }>;
}

/** In the order of the navigation bar. A page's code is fetched on its first visit. */
export const PAGES: readonly Page[] = [
  { path: "ask", title: "Ask", load: () => import("./ask/ask-page.js") },
  { path: "domain", title: "Domain", load: () => import("./domain/domain-page.js") },
  { path: "logic", title: "Logic", load: () => import("./logic/logic-page.js") },
  { path: "scenes", title: "Scenes", load: () => import("./scenes/scenes-page.js") },
  { path: "walk", title: "Walk", load: () => import("./walk/walk-page.js") },
  { path: "pictures", title: "Pictures", load: () => import("./pictures/pictures-page.js") },
  { path: "vectors", title: "Vectors", load: () => import("./vectors/vectors-page.js") },
  { path: "proofs", title: "Proofs", load: () => import("./proofs/proofs-page.js") },
];
