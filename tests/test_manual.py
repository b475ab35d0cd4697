import re
from collections import Counter
from pathlib import Path

ROOT = Path(__file__).parent.parent


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def test_every_link_in_the_manual_leads_somewhere_and_every_page_is_linked():
    broken, linked = [], set()
    for page in (*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")):
        for path, anchor in re.findall(
            r"\]\((?!https:)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")
        ):
            linked.add(target := (page.parent / path).resolve() if path else page)
            if not target.exists() or (anchor and anchor not in anchors(target)):
                broken.append((page.name, path, anchor))
    assert broken == []
    assert {page.resolve() for page in ROOT.glob("docs/*.md")} <= linked


def test_every_source_file_that_the_manual_names_exists():
    files = [path.as_posix() for top in ("src", "tests") for path in (ROOT / top).rglob("*.*")]
    pages = (ROOT / "CONTRIBUTING.md", ROOT / "docs/architecture.md", ROOT / "docs/languages.md")
    text = "".join(page.read_text(encoding="utf-8") for page in pages)
    named = set(re.findall(r"`([\w/]+\.(?:py|js|css|yaml))`", text))
    assert len(named) > 25
    assert [name for name in named if not any(file.endswith(f"/{name}") for file in files)] == []


def test_no_folder_holds_more_than_twenty_modules():
    modules = (path for top in ("src", "tests") for path in (ROOT / top).rglob("*.py"))
    counts = Counter(path.parent for path in modules if path.name != "__init__.py")
    assert [folder for folder, count in counts.items() if count > 20] == []
