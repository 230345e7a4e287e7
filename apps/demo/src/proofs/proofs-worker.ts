import { expose } from "comlink";
import { judge } from "./judge.js";

expose(judge);
