"""A student at the Learn tab, who answers with real clicks and keys."""

from fifteen.features.lessons.marking import route_mistake
from fifteen.features.parity.cycle_notation import write_cycles
from fifteen.i18n import _
from fifteen.puzzle.history import History

_KEYS = {"U": "Up", "D": "Down", "L": "Left", "R": "Right"}


class Student:
    def __init__(self, window):
        self.window = window
        window.ui.set(slide_ms=0)

    @property
    def sheet(self):
        return self.window.wait_for(lambda: self.window.view.holding and self.window.view.sheet)

    @property
    def headings(self):
        return [heading for heading, _text, _colour in self.sheet.cards]

    def press(self, text):
        self.window.click(text, within=self.window.panel)

    def give(self, response):
        sheet, window = self.sheet, self.window
        if sheet.attempt.exercise.form == "tiles":
            for tile in set(map(int, sheet.attempt.typed.split())) ^ response:
                window.click_tile(tile)
        elif sheet.attempt.exercise.options:
            ticked = sheet.attempt.chosen if sheet.attempt.exercise.form == "some" else frozenset()
            for place in ticked ^ response:
                window.click(sheet.input.buttons[place])
        else:
            text = write_cycles(response) if isinstance(response, tuple) else str(response)
            return window.type_into(sheet.input.entry, text)
        return self.press(_("Check"))

    def play(self, history):
        for entry in history.entries[1:]:
            if entry.kind == "swap":
                for tile in entry.tiles:
                    self.window.click_tile(tile)
            else:
                self.window.app.board.focus_force()
                self.window.press(_KEYS[entry.move], settle=False)
        self.window.settle()

    def answer_rightly(self):
        sheet = self.sheet
        if not sheet.attempt.played:
            return self.give(sheet.attempt.exercise.answer)
        if sheet.attempt.history.cursor:
            self.press(_("Start again"))
        return self.play(sheet.attempt.exercise.outcome)

    def answer_wrongly(self):
        """Make a known mistake, if the exercise has one."""
        sheet = self.sheet
        exercise, answer = sheet.attempt.exercise, sheet.attempt.exercise.answer
        if sheet.attempt.played:
            return self._stray()
        if exercise.options:
            return self.give(frozenset({min(set(range(len(exercise.options))) - answer)}))
        if exercise.form == "cycles":
            backwards = tuple(cycle[::-1] for cycle in answer)
            return self.give(backwards if max(map(len, answer)) > 2 else answer[1:])
        other = answer | {0} if exercise.form == "tiles" else answer + 17
        return self.give(next((wrong for wrong in exercise.mistakes if wrong != answer), other))

    def _stray(self):
        """Use up the moves going to and fro; with no limit, lift two tiles out."""
        sheet, window = self.sheet, self.window
        board, goal = sheet.page.step.board, sheet.page.step.goal
        if sheet.attempt.exercise.form == "slides" and not 0 < sheet.attempt.exercise.within <= 12:
            window.app.toggle_editing()
            window.click_tile(1)
            window.click_tile(2)
            window.app.toggle_editing()
            return
        history = History(board, goal)
        tile = next(iter(board.moves().values()))
        while route_mistake(sheet.attempt.exercise, history) is None:
            if sheet.attempt.exercise.form == "swaps":
                history.swap(1, 2)
            else:
                history.slide(history.now.board.push(tile))
        self.play(history)
