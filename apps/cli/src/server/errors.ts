/** Every error that a client can get, with its HTTP status and its meaning. */
export const ERRORS = {
  bad_request: [400, "The request is not well formed."],
  bad_previous: [400, "`previous` is not a form over this data."],
  unauthorized: [401, "The token is missing or wrong."],
  bad_host: [403, "The Host header is not one of this server's names."],
  bad_origin: [403, "Pages of that origin may not use this server."],
  not_found: [404, "There is no such route."],
  wrong_method: [405, "The route takes another method."],
  slow_request: [408, "The request took too long to arrive."],
  request_too_large: [413, "The request is too large."],
  answer_too_large: [422, "The answer is too large. Ask for it a page at a time."],
  failed: [500, "A plugin, the database or a worker failed."],
  busy: [503, "Too many questions are waiting. Try again after Retry-After seconds."],
  unavailable: [503, "No worker has the data loaded, or the server is stopping."],
  timeout: [504, "The question took too long."],
} as const;

export type ServerErrorCode = keyof typeof ERRORS;

/** The message is fit to show a client. */
export class ServerError extends Error {
  constructor(
    readonly code: ServerErrorCode,
    message: string = ERRORS[code][1],
  ) {
    super(message);
  }

  get status(): (typeof ERRORS)[ServerErrorCode][0] {
    return ERRORS[this.code][0];
  }

  toJSON(): { error: { code: ServerErrorCode; message: string } } {
    return { error: { code: this.code, message: this.message } };
  }
}
