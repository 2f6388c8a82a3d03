"""What mkdocs.yml says: the plugin's options, where each file is published, and what it names."""

import re
from collections.abc import Iterable
from pathlib import Path
from urllib.parse import urlsplit

from mkdocs.config import config_options
from mkdocs.config.base import Config, ValidationError
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import Files

from puzzles import _moved
from puzzles.plugin import links, offline, path
from puzzles.plugin.mistakes import Mistake, Record

_INSTANT = "navigation.instant"


class _Seconds(config_options.OptionallyRequired[float]):
    def run_validation(self, value: object) -> float:
        if isinstance(value, bool) or not isinstance(value, int | float) or not 0 <= value <= 1e6:
            cause = f"write a number of seconds up to a million, or 0 for no limit, not {value!r}"
            raise ValidationError(cause)
        return value


class Options(Config):
    """What may follow `puzzles:` in mkdocs.yml."""

    files = config_options.ListOfItems(config_options.Type(str), default=["*"])
    """Patterns for the generated files to make. A draft may leave out the slow ones."""

    time_limit = _Seconds(default=60)
    """How long one block or expression may run."""

    other_hosts = config_options.Type(bool, default=False)
    """Whether pages may load images, scripts and stylesheets from other hosts."""


def site(config: MkDocsConfig, options: Options, files: Files, serving: bool) -> links.Site:
    """The site's addresses, once every plugin has added and moved its files."""
    listed = {
        file.src_uri: file.dest_uri
        for file in files
        if (file.inclusion.is_in_serve() if serving else file.inclusion.is_included())
    }
    others = [offline.ADDRESS, path.ADDRESS, *config.theme.static_templates, *listed.values()]
    published = {address: address for address in others}
    published |= {old[1:]: new[1:] for old, new in _moved.ADDRESSES.items()}

    def find(name: str) -> str | None:
        """A page's `.html` address leads to it even if it is published as a folder."""
        page = re.sub(r"\.html$", ".md", name)
        for source in name, page, _moved.LESSONS.get(page, page):
            if (file := files.get_file_from_path(source)) and file.src_uri in listed:
                return listed[file.src_uri]
        return published.get(name)

    has_mermaid = any("mermaid" in str(script) for script in config.extra_javascript)
    return links.Site(find, config.use_directory_urls, options.other_hosts, has_mermaid)


def check(config: MkDocsConfig, loaded: Iterable[str], site: links.Site) -> list[Mistake]:
    """A mistake for each page in the menu, stylesheet or script that is not in the site.

    MkDocs lets these pass, or only warns of them.
    """
    record = _record(config)
    pages = [address for address in _addresses(config.nav) if not any(urlsplit(address)[:2])]
    for address in [*pages, *loaded]:
        if urlsplit(address).netloc:
            if not site.other_hosts:
                record.refuse(record.line_of(address), f"{address}: {links.ELSEWHERE}")
        elif not site.find(urlsplit(address).path.lstrip("/")):
            record.refuse(record.line_of(address), f"there is no {address} in docs/")
    return record.mistakes


def check_questions(config: MkDocsConfig, pages: Iterable[Record]) -> list[Mistake]:
    """A mistake if the theme would swap pages in without loading them, and some page asks."""
    record = _record(config)
    if _INSTANT in (config.theme.get("features") or ()) and any(page.cards for page in pages):
        cause = "after a link, questions would show their answers and check nothing"
        record.refuse(record.line_of(_INSTANT), f"remove {_INSTANT}: {cause}")
    return record.mistakes


def _record(config: MkDocsConfig) -> Record:
    file = Path(config.config_file_path)
    lines = file.read_text(encoding="utf-8-sig").splitlines() if file.is_file() else []
    return Record(file.name, origins=list(enumerate(lines, 1)))


def _addresses(nav: object) -> list[str]:
    if isinstance(nav, dict):
        return _addresses(list(nav.values()))
    if isinstance(nav, list):
        return [address for entry in nav for address in _addresses(entry)]
    return [nav] if isinstance(nav, str) else []
