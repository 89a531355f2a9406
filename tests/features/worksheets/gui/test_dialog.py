import multiprocessing

from fifteen.features.worksheets.booklet import Order, save_worksheets


def opened(window):
    window.menu("File", "Worksheets…")
    window.wait_for(window.dialog.winfo_viewable)
    return window.dialog


def test_the_dialog_previews_and_saves_what_its_fields_ask_for(window, folder):
    dialog = opened(window)
    first = window.wait_for(dialog.preview.find_all)
    window.choose(dialog.topic, "Cycles")
    window.click("Letter")
    for field, text in [(dialog.students, "2"), (dialog.seed, "7"), (dialog.heading, "10b <i>")]:
        window.type_into(field, text, enter=False)
    window.wait_for(lambda: dialog.preview.find_all() != first)
    window.click("Save PDF…")
    assert "Pages 1 to 2 are the sheets" in window.wait_for(lambda: window.notices)[-1]
    save_worksheets(Order("cycles", 2, 7, "letter", "10b <i>"), folder / "wanted.pdf")
    assert (folder / "cycles-7.pdf").read_bytes() == (folder / "wanted.pdf").read_bytes()
    assert window.ui.settings.paper == "letter" and opened(window).heading.get() == "10b <i>"


def test_a_bad_number_is_explained_and_the_dialog_stays(window, folder):
    dialog = opened(window)
    for text in ("201", "", "many", "²"):
        window.type_into(dialog.students, text)
        assert window.dialog is dialog and window.shows("from 1 to 200", dialog)
    assert not list(folder.iterdir())


def test_cancel_ends_the_worker_and_leaves_no_file(window, folder, home):
    window.wait_for((home / "game.json").exists)  # By now the autosave has its worker.
    before = set(multiprocessing.active_children())
    window.type_into(opened(window).students, "200")
    window.wait_for(lambda: window.shows("of 200", window.app.progress_bar))
    window.click("Cancel")
    window.wait_for(lambda: set(multiprocessing.active_children()) <= before)
    assert window.dialog is None and not list(folder.iterdir())
