"""Trains gensim's word2vec on text files and writes the vectors as text. Usage: OUT CBOW_OR_SKIPGRAM FILE..."""

import re
import sys
import tempfile

from gensim.models import Word2Vec

out, kind, *files = sys.argv[1:]
with tempfile.NamedTemporaryFile("w", encoding="utf-8") as tokens:
    for name in files:
        for line in open(name, encoding="utf-8"):
            print(*re.findall(r"[^\W\d_]+", re.sub(r"</?doc[^>]*>", "", line).lower()), file=tokens)
    tokens.flush()
    model = Word2Vec(corpus_file=tokens.name, vector_size=160, sg=int(kind == "skipgram"), workers=2)
model.wv.save_word2vec_format(out)
