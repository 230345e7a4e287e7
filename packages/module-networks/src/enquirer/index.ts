export { type AttendedGuess, enquirer } from "./answerer.js";
export { type EnquirerModel, enquirerFiles, readEnquirer } from "./model.js";
export { type AnsweredQuestion, type EnquirerOptions, trainEnquirer } from "./train.js";
