"""Runs exported scripts, given as JSON on standard input, and prints what each made."""
import json
import sys
import warnings

import matplotlib.pyplot as plt
import numpy as np

results = []
for case in json.load(sys.stdin):
    printed = []
    names = {"__name__": "__main__" if case["Plot"] else "script", "print": lambda _, value: printed.append(float(value))}
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            exec(case["Script"], names)
            probes, model = case["Probes"], names["model"]
            result = {"Decision": names["f"](probes).ravel().tolist(), "Printed": printed}
            if "predict" in names:
                result["Predicted"] = names["predict"](probes).tolist()
            if case["Method"]:
                assert np.array_equal(getattr(model, case["Method"])(probes), result["Decision"]), "model differs from f"
            if case["Retrain"]:
                result["Retrained"] = names["svc"].fit(names["X"], names["y"]).decision_function(probes).tolist()
            if case["Plot"]:
                ax = plt.gca()
                ax.figure.canvas.draw()
                assert not ax.get_legend().get_window_extent().overlaps(ax.bbox), "the legend covers the plot"
                for part in (ax.xaxis.label, ax.yaxis.label, ax.get_legend()):
                    corners = part.get_window_extent().corners()
                    assert all(ax.figure.bbox.contains(*corner) for corner in corners), f"{part} is cut off"
                texts = [ax.xaxis.label, ax.yaxis.label, *ax.get_legend().get_texts()]
                result["Texts"] = [text.get_text().replace("\\$", "$") for text in texts]
                if case.get("Picture"):
                    ax.figure.savefig(case["Picture"])
                plt.close("all")
        assert np.isfinite(result["Decision"]).all()
    except Exception as error:
        result = {"Error": repr(error)}
    results.append(result)
json.dump(results, sys.stdout)
