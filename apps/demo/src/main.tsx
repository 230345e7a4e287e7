import "@fontsource-variable/inter/wght.css";
import "@fontsource-variable/source-serif-4/wght.css";
import "./shell/base.css";
import "./shell/controls.css";
import { createRoot } from "react-dom/client";
import { App } from "./shell/app.js";

createRoot(document.getElementById("root") as HTMLElement).render(<App />);
