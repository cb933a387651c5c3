"""The time and memory that it takes to prove the best score of a year of Dailies.

Run it as `python -m benchmarks.best_score` on a quiet machine.
"""

from benchmarks import solver_timing
from benchmarks.solver import report

if __name__ == "__main__":
    report(solver_timing.best_scores, ["daily"], 365)
