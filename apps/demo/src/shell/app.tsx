import { Activity, type ReactNode, useEffect, useState, useSyncExternalStore } from "react";
import { PAGES, type Page } from "../pages.js";
import { Busy } from "./controls.js";
import { ErrorBoundary } from "./error-boundary.js";
import { Icon } from "./icon.js";
import { useAsync } from "./use-async.js";

function onHashChange(notify: () => void): () => void {
  addEventListener("hashchange", notify);
  return () => removeEventListener("hashchange", notify);
}

function toggleTheme(): void {
  const { dataset } = document.documentElement;
  const isDark = dataset.theme ? dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  dataset.theme = isDark ? "light" : "dark";
}

/** `Suspense` would do, but it holds a page back for 300 ms once it has shown a fallback. */
function Loaded({ load }: Pick<Page, "load">): ReactNode {
  const { value: page, error } = useAsync(load);
  if (error !== undefined) throw new Error(error);
  return page ? <page.default /> : <Busy>Loading…</Busy>;
}

export function App(): ReactNode {
  // Routes live in the hash, so that any static host serves them, from any folder.
  const hash = useSyncExternalStore(onHashChange, () => location.hash);
  const current = PAGES.find(({ path }) => hash === `#/${path}`) ?? PAGES[0];
  const [visited, setVisited] = useState([current]);
  if (!visited.includes(current)) setVisited([...visited, current]);
  useEffect(() => {
    document.title = `${current.title} · Denotate`;
  }, [current]);

  return (
    <>
      <header className="masthead">
        <span className="brand">
          <img src="./icon.svg" alt="" width="26" height="26" />
          Denotate
        </span>
        <nav aria-label="Pages">
          {PAGES.map((page) => (
            <a key={page.path} href={`#/${page.path}`} aria-current={page === current ? "page" : undefined}>
              {page.title}
            </a>
          ))}
        </nav>
        <span className="promise">
          <Icon name="lock" /> Your data stays in this browser
        </span>
        <button type="button" className="quiet square" aria-label="Switch between light and dark" onClick={toggleTheme}>
          <Icon name="theme" />
        </button>
      </header>
      <main>
        {/* A page that was left is only hidden, so its files and edits are still there on return. */}
        {visited.map(({ path, load }) => (
          <Activity key={path} mode={path === current.path ? "visible" : "hidden"}>
            <ErrorBoundary>
              <Loaded load={load} />
            </ErrorBoundary>
          </Activity>
        ))}
      </main>
    </>
  );
}
