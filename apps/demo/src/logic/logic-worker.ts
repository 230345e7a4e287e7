import { expose } from "comlink";
import { analyse } from "./analyse.js";

expose(analyse);
