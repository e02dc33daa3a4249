"""Train and judge the classic generators. It needs the `neural` extra.

gfd dataset shapeworld -o RUNS/scenes
python -m benchmarks.trained DATA RUNS [--only captioners,e2e,sf,sf_templates,bagel,webnlg,...]

Models are kept in RUNS, and one that is there is not trained again. Each run's figures are written
to benchmarks/trained/figures.
"""

from pathlib import Path

from benchmarks.arguments import add_only, data_parser
from benchmarks.trained.acts import bagel, e2e, sf, sf_templates
from benchmarks.trained.answers import answers
from benchmarks.trained.captioners import captioners
from benchmarks.trained.runs import Runs
from benchmarks.trained.summaries import summaries
from benchmarks.trained.triples import webnlg

PARTS = (captioners, e2e, sf, sf_templates, bagel, webnlg, answers, summaries)

if __name__ == "__main__":
    parts = {part.__name__: part for part in PARTS}
    parser = data_parser(__doc__)
    parser.add_argument("runs", type=Path)
    add_only(parser, parts)
    arguments = parser.parse_args()
    arguments.runs.mkdir(parents=True, exist_ok=True)
    for name in arguments.only:
        parts[name](Runs(arguments.data, arguments.runs))
