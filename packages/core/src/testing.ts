export { type Check, runChecks, type Violation } from "./conformance/check.js";
export { type ExecutorCase, type ExecutorFixture, executorChecks } from "./conformance/executor-checks.js";
export { type MockCandidate, mockExecutor, mockLanguage, mockParser, mockWorld } from "./conformance/mocks.js";
export { type ParserCase, type ParserFixture, parserChecks } from "./conformance/parser-checks.js";
