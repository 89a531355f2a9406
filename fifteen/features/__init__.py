"""One folder for each feature: its logic, texts and figures, and its Tk code in ``gui``."""
