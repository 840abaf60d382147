"""Runs exported scripts, given as JSON on standard input, and prints what each made."""
import json
import sys
import warnings

import matplotlib.pyplot as plt
import numpy as np

results = []
for case in json.load(sys.stdin):
    names = {"__name__": "__main__" if case["Plot"] else "script", "print": lambda *_: None}
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            exec(case["Script"], names)
            result = {"Decision": names["model"].decision_function(case["Probes"]).tolist()}
            if "svc" in names and case["Retrain"]:
                result["Retrained"] = names["svc"].fit(names["X"], names["y"]).decision_function(case["Probes"]).tolist()
            if case["Plot"]:
                ax = plt.gca()
                ax.figure.canvas.draw()
                assert not ax.get_legend().get_window_extent().overlaps(ax.bbox), "the legend covers the plot"
                for part in (ax.xaxis.label, ax.yaxis.label, ax.get_legend()):
                    corners = part.get_window_extent().corners()
                    assert all(ax.figure.bbox.contains(*corner) for corner in corners), f"{part} is cut off"
                texts = [ax.xaxis.label, ax.yaxis.label, *ax.get_legend().get_texts()]
                result["Texts"] = [text.get_text().replace("\\$", "$") for text in texts]
                plt.close("all")
        assert np.isfinite(result["Decision"]).all()
    except Exception as error:
        result = {"Error": repr(error)}
    results.append(result)
json.dump(results, sys.stdout)
