"""Times NLTK on the work that nltk.ts sends as JSON on standard input, and prints milliseconds and results."""

import json
import statistics
import sys
import time

import nltk
from nltk.sem import Assignment, Expression, Model, Valuation


def median_ms(work, calls, runs):
    times = []
    for _ in range(runs):
        start = time.process_time()
        for _ in range(calls):
            work()
        times.append((time.process_time() - start) * 1000 / calls)
    return statistics.median(times)


job = json.load(sys.stdin)
redex = Expression.fromstring(job["redex"])
result = {
    "version": nltk.__version__,
    "parse": median_ms(lambda: Expression.fromstring(job["formula"]), 500, 9),
    "reduce": median_ms(redex.simplify, 500, 9),
    "reduced": str(redex.simplify()),
    "worlds": [],
}
formula = Expression.fromstring(job["formula"])
for world in job["worlds"]:
    domain = set(world["individuals"])
    model = Model(domain, Valuation([(name, set(map(tuple, rows))) for name, rows in world["relations"].items()]))

    def evaluate():
        return model.satisfy(formula, Assignment(domain))

    result["worlds"].append({"ms": median_ms(evaluate, 1, 3), "value": evaluate()})
json.dump(result, sys.stdout)
