"""LightGBM's side of bench/trees.ts: trains on the columns it is handed, and prints its times."""
import json
import sys
import time

import lightgbm
import numpy

job = json.loads(sys.argv[1])
table = numpy.fromfile(job["table"], dtype=numpy.float32).reshape(-1, job["rows"])
labels, features, cut = table[0], table[1:].T, job["trainingRows"]
training = numpy.ascontiguousarray(features[:cut])

wall, cpu = time.perf_counter(), time.process_time()
data = lightgbm.Dataset(training, labels[:cut], categorical_feature=job["categorical"], params=job["params"])
model = lightgbm.train(job["params"], data)
times = {"seconds": time.perf_counter() - wall, "cpuSeconds": time.process_time() - cpu}

probabilities = model.predict(features[cut:], num_threads=job["params"]["num_threads"])
print(json.dumps({**times, "version": lightgbm.__version__, "probabilities": probabilities.tolist()}))
