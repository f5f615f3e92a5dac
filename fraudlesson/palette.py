"""The course's colours: warm for fraud, cool for honest, strong where the model is wrong.

The hues follow Okabe and Ito's set for colour-blind readers, and stand out from a white page and
from a black one. They never carry a meaning alone: a shape, a position or a word goes with them.
"""

FRAUD = "#C77F00"
HONEST = "#7F93A8"

TP = FRAUD  # a fraud, blocked
FN = "#D6336C"  # a fraud, missed
FP = "#1683D8"  # an honest payment, blocked
TN = HONEST  # an honest payment, let through

RIGHT = "#009E73"
WRONG = "#D55E00"
NEUTRAL = "#808891"

ACCENT = "#8467E0"  # curves, and whatever the learner moves
