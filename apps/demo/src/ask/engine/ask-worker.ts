import { expose } from "comlink";
import { Parsers } from "./parsers.js";
import { AskService } from "./service.js";

const parsers = new Parsers();
expose(new AskService(parsers));
void parsers.warmUp();
