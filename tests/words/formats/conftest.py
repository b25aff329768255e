import pytest

from cardgen.words.lists.wordlist import load_wordlist


@pytest.fixture
def read(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def read(content, name="list.txt", **options):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return load_wordlist(name, **options)

    return read
