// One read-only SQLite connection, in a process of its own: a running statement can be stopped only by ending that.
// It is plain JavaScript so that it runs as it is, beside the sources or the built package.
const { DatabaseSync } = require("@photostructure/sqlite");

const PAGE_ROWS = 2000;
const BUSY_MS = 5000;
let database;
// The driver's iterator does not keep its statement alive, so both are held until the next one.
let statement;
let rows;
let failure;

function open(path) {
  const opened = new DatabaseSync(path, { readOnly: true, timeout: BUSY_MS });
  opened.exec("pragma query_only = on; pragma trusted_schema = off");
  opened.function("unicode_lower", { deterministic: true }, (text) =>
    text === null ? null : String(text).toLowerCase(),
  );
  opened.function("fail", (message) => {
    failure = message;
    throw new Error(message);
  });
  // Welford's method. The state is text because the driver keeps only plain values between steps.
  opened.aggregate("stddev_samp", {
    start: "0 0 0",
    step(state, value) {
      if (value === null) return state;
      const [count, mean, squares] = state.split(" ").map(Number);
      const next = mean + (Number(value) - mean) / (count + 1);
      return `${count + 1} ${next} ${squares + (Number(value) - mean) * (Number(value) - next)}`;
    },
    result(state) {
      const [count, , squares] = state.split(" ").map(Number);
      return count < 2 ? null : Math.sqrt(squares / (count - 1));
    },
  });
  return opened;
}

/** A request starts a statement, asks for its next page, or drops it. */
function serve({ path, sql, parameters, drop }) {
  if (drop || sql !== undefined) {
    rows?.return();
    rows = undefined;
  }
  if (drop) return { page: [], done: true };
  if (sql !== undefined) {
    database ??= open(path);
    statement = database.prepare(sql);
    statement.setReadBigInts(true);
    statement.setReturnArrays(true);
    rows = statement.iterate(...parameters);
  }
  const page = [];
  for (let next = rows.next(); !next.done; next = rows.next()) {
    if (page.push(next.value) === PAGE_ROWS) return { page, done: false };
  }
  return { page, done: true };
}

process.on("message", (request) => {
  failure = undefined;
  try {
    process.send(serve(request));
  } catch (error) {
    process.send({ error: failure ?? error.message });
  }
});
