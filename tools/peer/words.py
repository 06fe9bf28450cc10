"""Times gensim at one job, and prints the seconds that it took as JSON.

    words.py glove FILE
    words.py binary FILE
    words.py train SENTENCES VECTORS_OUT
"""

import json
import sys
import time

from gensim.models import KeyedVectors, Word2Vec


def train(path):
    # From a file, gensim's workers run free of Python's lock, which is its quickest way.
    model = Word2Vec(
        corpus_file=path, sg=1, vector_size=100, window=5, negative=5, sample=0.001, min_count=5, epochs=5, workers=2
    )
    return model.wv


JOBS = {
    "glove": lambda path: KeyedVectors.load_word2vec_format(path, no_header=True),
    "binary": lambda path: KeyedVectors.load_word2vec_format(path, binary=True),
    "train": train,
}

if __name__ == "__main__":
    job, path, *out = sys.argv[1:]
    started = time.perf_counter()
    vectors = JOBS[job](path)
    timing = {"seconds": time.perf_counter() - started}
    if out:
        vectors.save_word2vec_format(out[0], binary=True)
    print(json.dumps(timing))
