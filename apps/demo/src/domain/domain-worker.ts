import { expose } from "comlink";
import { DomainService } from "./service.js";

expose(new DomainService());
