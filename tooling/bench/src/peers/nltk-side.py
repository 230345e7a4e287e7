"""Times NLTK on the work that nltk.ts sends as JSON on standard input, and prints CPU milliseconds and results."""

import json
import signal
import statistics
import sys
import time

import nltk
from nltk.ccg import chart, lexicon
from nltk.sem import Assignment, Expression, Model, Valuation


def timed(work, calls, runs):
    times = []
    for _ in range(runs):
        start = time.process_time()
        for _ in range(calls):
            result = work()
        times.append((time.process_time() - start) * 1000 / calls)
    return {"ms": statistics.median(times), "result": str(result)}


def evaluate(formula, world):
    domain = set(world["individuals"])
    model = Model(domain, Valuation([(name, set(map(tuple, rows))) for name, rows in world["relations"].items()]))
    return timed(lambda: model.satisfy(formula, Assignment(domain)), 1, 3)


def give_up(*_):
    raise TimeoutError


def first_meaning(parser, sentence, seconds):
    signal.signal(signal.SIGALRM, give_up)
    signal.setitimer(signal.ITIMER_REAL, seconds)
    try:
        return timed(lambda: next(iter(parser.parse(sentence.split()))).label()[0].semantics(), 1, 1)
    except (TimeoutError, ValueError):
        # NLTK raises ValueError when it meets its own limit on trees.
        return None
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)


job = json.load(sys.stdin)
formula, redex = Expression.fromstring(job["formula"]), Expression.fromstring(job["redex"])
parser = chart.CCGChartParser(lexicon.fromstring(job["lexicon"], True), chart.DefaultRuleSet)
timings = [
    timed(lambda: Expression.fromstring(job["formula"]), 500, 9),
    timed(redex.simplify, 500, 9),
    *(evaluate(formula, world) for world in job["worlds"]),
    *(first_meaning(parser, sentence, job["seconds"]) for sentence in job["sentences"]),
]
json.dump({"version": nltk.__version__, "timings": timings}, sys.stdout)
