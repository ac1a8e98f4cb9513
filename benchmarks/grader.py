"""A warm Grader, in a process of its own. It uses only the documented API, so it runs on any release.

Each line of input is a task, a folder to judge and a folder for the evidence. Each line of output is the verdicts.
"""

import json
import sys

from codesign.api import Grader

with Grader(**json.loads(sys.argv[1])) as grader:
    for line in sys.stdin:
        task, folder, evidence = json.loads(line)
        trial = grader.judge(task, folder, draw="bench", evidence=evidence)
        print(json.dumps({each.id: each.verdict for each in trial.requirements}), flush=True)
