import os
from pathlib import Path

import pytest

from rashomon.companion.tools.files import MOST_LISTED, MOST_READ, MOST_WRITTEN, file_tools
from rashomon.core.errors import BadInput

REST = {
    "read_text_file": {},
    "write_note": {"text": "Buy oil."},
    "generate_report": {"title": "Lamps", "summary": "They burn.", "findings": ["Oil is low."]},
}
WRITERS = ["write_note", "generate_report"]


@pytest.fixture
def folder(tmp_path):
    folder = tmp_path / ".data" / "desk"
    folder.mkdir(parents=True)
    return folder


def tool(folder, name):
    return next(tool for tool in file_tools(folder) if tool.name == name)


def run(folder, name, path, **changes):
    return tool(folder, name).run({"path": path, **REST[name], **changes})


def everything(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.parent.rglob("*")}


def assert_refused(folder, name, path, words=None, **changes):
    before = everything(folder)
    for step in (tool(folder, name).check, tool(folder, name).run):
        with pytest.raises(BadInput, match=words) as refusal:
            step({"path": path, **REST[name], **changes})
        assert str(folder) not in str(refusal.value).replace(path, "")
    assert everything(folder) == before


def test_only_reading_is_free(folder):
    assert {tool.name: tool.reach for tool in file_tools(folder)} == dict.fromkeys(WRITERS, "writes") | {
        "read_text_file": "reads"
    }


def test_a_file_reads_the_same_however_it_was_saved_or_spelled(folder):
    (folder / "日记").mkdir()
    (folder / "日记" / "灯\u3000塔.md").write_bytes("\ufeff灯塔\r\nlit".encode())
    for path in ("日记/灯\u3000塔.md", ".\\日记\\灯\u3000塔.md"):
        assert run(folder, "read_text_file", path) == "灯塔\nlit"


def test_a_long_file_is_cut_and_says_so(folder):
    (folder / "long.txt").write_text("灯" * (MOST_READ * 2), "utf-8")
    text = run(folder, "read_text_file", "long.txt")
    assert text.count("灯") == MOST_READ and "Only the first" in text


@pytest.mark.parametrize("encoding", ["gbk", "utf-16", "utf-16-le"])
def test_another_encoding_is_neither_read_nor_added_to(folder, encoding):
    (folder / "old.txt").write_bytes(("灯塔" if encoding == "gbk" else "lamp").encode(encoding))
    with pytest.raises(BadInput, match="UTF-8"):
        run(folder, "read_text_file", "old.txt")
    assert_refused(folder, "write_note", "old.txt", "UTF-8")


def test_a_folder_or_a_missing_file_lists_what_can_be_read(folder):
    (folder / "logs").mkdir()
    for name in ("a.md", ".env", "logs/b.md"):
        (folder / name).touch()
    (folder / "out").symlink_to(folder.parent)
    assert run(folder, "read_text_file", ".").splitlines()[1:] == ["a.md", "logs/"]
    with pytest.raises(BadInput, match=r"no file logs/old/c.md. .*\nlogs/b.md$"):
        run(folder, "read_text_file", "logs/old/c.md")


def test_a_long_listing_is_cut(folder):
    for number in range(MOST_LISTED + 5):
        (folder / f"{number}.md").touch()
    assert run(folder, "read_text_file", "").count(".md") == MOST_LISTED


def test_the_folder_is_made_by_a_write_and_by_nothing_else(folder):
    new = folder / "new"
    tool(new, "write_note").check({"path": "a/b.md", "text": "x"})
    assert "empty" in run(new, "read_text_file", ".")
    with pytest.raises(BadInput, match="empty"):
        run(new, "read_text_file", "a/b.md")
    assert not new.exists()
    run(new, "write_note", "a/b.md")
    assert (new / "a" / "b.md").read_text() == "Buy oil.\n"


def test_a_note_is_added_on_a_line_of_its_own(folder):
    (folder / "a.txt").write_bytes(b"First")
    run(folder, "write_note", "a.txt", text="灯塔")
    run(folder, "write_note", "a.txt", text="Last\n")
    assert (folder / "a.txt").read_text("utf-8") == "First\n灯塔\nLast\n"


def test_a_report_is_markdown_and_replaces_nothing(folder):
    run(folder, "generate_report", "r.md", findings=["Oil is\nlow.", "1 < 2"], sources=["log.md"])
    assert (folder / "r.md").read_text() == "# Lamps\n\nThey burn.\n\n- Oil is low.\n- 1 < 2\n\n---\n\n1. log.md\n"
    assert_refused(folder, "generate_report", "r.md", "already exists")


def test_a_report_holds_no_html_or_image(folder):
    run(folder, "generate_report", "r.md", summary="<img src=a.png> ![x](a.png)")
    assert "&#60;img src=a.png> !&#91;x](a.png)" in (folder / "r.md").read_text()


@pytest.mark.parametrize("name", REST)
@pytest.mark.parametrize(
    "path",
    [
        *("../out.md", "a/../../out.md", "..\\out.md", "{outside}", "~/out.md"),
        *("C:\\out.md", "C:out.md", "\\out.md", "\\\\?\\C:\\out.md"),
        *("a\0.md", "a\n.md", "\u202ea.md", "a\ud83d.md", "a" * 300 + ".md"),
        *(".env", ".git/notes.md", "a/.hidden.md", "plain.md/a.md"),
        *("file_link.md", "folder_link/out.md", "folder_link/new.md", "hidden_link.md"),
        *("dangling.md", "dangling_inside.md", "dangling_inside.md/a.md", "loop.md"),
    ],
)
def test_a_path_that_leaves_the_folder_or_is_hidden_is_refused(folder, name, path):
    outside = folder.parent / "out.md"
    for file in (outside, folder / ".env", folder / ".private.md", folder / "plain.md"):
        file.write_text("private")
    links = {
        "file_link.md": outside,
        "folder_link": folder.parent,
        "hidden_link.md": ".private.md",
        "dangling.md": folder.parent / "new.md",
        "dangling_inside.md": "new.md",
        "loop.md": "loop.md",
    }
    for link, target in links.items():
        (folder / link).symlink_to(target)
    assert_refused(folder, name, path.format(outside=outside))


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="no named pipes")
@pytest.mark.parametrize("name", REST)
def test_a_pipe_is_refused(folder, name):
    os.mkfifo(folder / "pipe.md")
    assert_refused(folder, name, "pipe.md", "regular")


@pytest.mark.parametrize("name", WRITERS)
@pytest.mark.parametrize(
    "path", ["run.sh", "notes", "", "dir.md", "script.md", "hard.md", "NUL.txt", "run.bat:a.md", "dir./a.md"]
)
def test_only_a_text_file_with_one_plain_name_is_written(folder, name, path):
    (folder / "dir.md").mkdir()
    (folder / "run.sh").touch()
    (folder / "script.md").symlink_to("run.sh")
    (folder.parent / "out.md").touch()
    (folder / "hard.md").hardlink_to(folder.parent / "out.md")
    assert_refused(folder, name, path)


@pytest.mark.parametrize("text", [" ", "a\0", "a\ud83d", "a" * (MOST_WRITTEN + 1), 7], ids=range(5))
def test_text_that_cannot_be_a_note_is_refused(folder, text):
    assert_refused(folder, "write_note", "a.md", text=text)


def test_the_user_is_shown_the_file_that_a_link_inside_leads_to(folder):
    (folder / "real.md").touch()
    (folder / "link.md").symlink_to("real.md")
    Path("desk").symlink_to(folder)
    assert tool(Path("desk"), "write_note").check({"path": "link.md", "text": "x"}) == {"path": "real.md", "text": "x"}


def test_a_link_made_after_approval_is_refused(folder):
    note = tool(folder, "write_note")
    approved = note.check({"path": "a/out.md", "text": "x"})
    (folder / "a").symlink_to(folder.parent)
    with pytest.raises(BadInput, match="link"):
        note.run(approved)
    assert not (folder.parent / "out.md").exists()
