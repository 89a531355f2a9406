import pytest


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """The folder in which the user saves, under the name that is offered."""
    monkeypatch.setattr(
        "fifteen.gui.dialogs.ask_save", lambda _ui, _title, _types, name: tmp_path / name
    )
    return tmp_path
