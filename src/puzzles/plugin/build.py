"""The MkDocs plugin. Its methods are in the order that MkDocs calls them."""

import re
import sys
from fnmatch import fnmatch
from functools import partial
from pathlib import Path
from typing import Any

from jinja2 import Environment
from markdown_exec import markdown_config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin, CombinedEvent, event_priority
from mkdocs.structure.files import File, Files
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page
from mkdocs.utils import meta

from puzzles import _moved
from puzzles.plugin import font, links, offline, path, reloading, running, search, settings
from puzzles.plugin.conversions import Conversions
from puzzles.plugin.extension import PuzzlesExtension
from puzzles.plugin.generated import Workshop, collect_seldom
from puzzles.plugin.mistakes import PACKAGE, Mistake, Record, report
from puzzles.plugin.publishing import Publication
from puzzles.plugin.templates import Compiled
from puzzles.plugin.watching import Watcher
from puzzles.render import assets

THEME = str(PACKAGE / "plugin" / "theme")
FIRST, LAST = 200, -200  # other plugins keep between 100 and -100


class PuzzlesPlugin(BasePlugin[settings.Options]):
    """Runs the pages' code, and refuses to publish a mistake. Lasts for a whole `mkdocs serve`."""

    def __init__(self) -> None:
        self.serving = self.dirty = False
        self.workshop = Workshop()
        self.conversions, self.templates = Conversions(), Compiled()
        self.stamps = reloading.stamps()
        self.characters: set[str] = set()
        self.publication: Publication | None = None
        self.watcher: Watcher | None = None

    def on_startup(self, *, command: str, dirty: bool) -> None:
        self.serving, self.dirty = command == "serve", dirty
        collect_seldom()
        if self.serving:
            sys.dont_write_bytecode = True  # in a watched folder, it would start another build

    @event_priority(FIRST)
    def _open(self, config: MkDocsConfig) -> None:
        """What lasts for a whole site, which may be built once for each language."""
        if self.publication and config.site_dir == self.publication.stage.folder:
            self.publication.builds += 1
            return
        self._close()
        self.publication = Publication(config)
        if edited := self.stamps ^ (now := reloading.stamps()):
            self.stamps = now
            reloading.unload(edited)
            running.forget()
            self.workshop.forget()
        self.extension = PuzzlesExtension()
        self.scripts: dict[str, str] = {}
        self.loaded = [*config.extra_css, *map(str, config.extra_javascript)]
        if not self.serving:  # a preview's font only grows, so it is seldom made again
            self.characters.clear()
        config.theme.dirs.insert(bool(config.theme.custom_dir), THEME)
        config.extra["offline_zip"] = None if self.serving else offline.ADDRESS
        if not config.repo_url and "://" not in (config.edit_uri or ""):
            config.edit_uri = None

    def _begin(self, config: MkDocsConfig) -> None:
        self.mistakes: list[Mistake] = []
        self.records: dict[str, Record] = {}
        self.anchors: list[links.Anchor] = []
        self.places: dict[str, set[str]] = {}
        self.error_page = ""
        if self.extension not in config.markdown_extensions:  # type: ignore[comparison-overlap]
            config.markdown_extensions.append(self.extension)  # type: ignore[arg-type]
        markdown_config.save(config.markdown_extensions, config.mdx_configs)
        running.begin(str(Path(config.config_file_path).parent), self.config.time_limit)

    on_config = CombinedEvent(_open, _begin)

    @event_priority(LAST)  # some plugins expect every file to be on the disk
    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> None:
        shipped = assets.published()
        shipped |= {old: shipped[new] for old, new in _moved.RENAMED.items()}
        for address, source in shipped.items():
            files.append(File.generated(config, address[1:], abs_src_path=str(source)))
        self.generated = []
        for address in self.workshop.survey():
            if files.get_file_from_path(address):
                self.workshop.refuse(address, "docs/ has a file at the same address")
            elif any(fnmatch(address, pattern) for pattern in self.config.files):
                early = self.workshop.collect(address) if address.endswith(".md") else b""
                files.append(File.generated(config, address, content=early))
                self.generated.append(address)
        self.surveyed = not self.workshop.mistakes
        self.workshop.start(self.generated)

    @event_priority(LAST)
    def on_nav(self, nav: Navigation, /, *, config: MkDocsConfig, files: Files) -> None:
        """Next and Previous follow the path, and then go through the other pages."""
        self.site = settings.site(config, self.config, files, self.serving)
        if self.serving:
            listed = [(file.src_uri, file.dest_uri, file.inclusion) for file in files]
            linked = listed, self.loaded, config.use_directory_urls, config.theme.static_templates
            options = config.mdx_configs, self.config
            self.conversions.begin(config.markdown_extensions, options, linked)
        self.mistakes += settings.check(config, self.loaded, self.site)
        pages = {page.file.src_uri: page for page in nav.pages}
        metas = {
            name: meta.get_data(page.file.content_bytes.decode("utf-8-sig", "replace"))[1]
            for name, page in pages.items()
        }
        self.lessons = [pages[name] for name in path.order(metas)]
        config.extra["has_lessons"] = bool(self.lessons)
        if self.lessons:
            others = [page for page in nav.pages if page not in self.lessons]
            at = nav.pages.index(min(self.lessons, key=nav.pages.index))
            chain = [None, *others[:at], *self.lessons, *others[at:], None]
            for before, page, after in zip(chain, chain[1:], chain[2:], strict=False):
                assert page
                page.previous_page, page.next_page = before, after

    def on_page_read_source(self, /, *, page: Page, **_: object) -> str:
        try:
            self.source = page.file.content_string
        except UnicodeDecodeError as error:
            line = error.object.count(b"\n", 0, error.start) + 1
            self.mistakes.append(Mistake(page.file.src_uri, line, "save this page as UTF-8"))
            self.source = "\n"
        return self.source

    def on_page_markdown(self, markdown: str, /, *, page: Page, **_: object) -> None:
        front_matter = self.source.count("\n") - markdown.count("\n")
        self.extension.record = record = Record(page.file.src_uri, front_matter + 1)
        self.records[record.file] = record
        if re.match(r"---\n\s*[\w-]+:", self.source) and not front_matter:
            record.refuse(1, "the front matter is not valid YAML between two lines of ---")
        self.conversions.take_over(page, record)

    def on_page_content(self, html: str, /, *, page: Page, **_: object) -> str:
        record = self.extension.record
        kept, title = self.conversions.kept, str(page.title)
        given = html, title, repr(page.meta)
        html = kept("framed", record, given, partial(path.framed, html, page.meta, record))
        if page in self.lessons:
            exports = partial(path.exports, page.url, title, html, record)
            self.scripts = kept("exports", record, given, exports) | self.scripts
        page.meta["keywords"] = search.keywords(page.meta.get("keywords"), record)
        own = f"{record.file.partition('/')[0]}/preview.png"
        page.meta["link_picture"] = self.site.find(own) or self.site.find("assets/preview.png")
        html, anchors = self.conversions.resolve(html, record, page.file.dest_uri, self.site)
        self.anchors += anchors
        self.places[page.file.dest_uri] = set(links.ids(html))
        self.characters |= font.characters(html)
        return html

    def on_env(self, env: Environment, /, *, config: MkDocsConfig, files: Files) -> None:
        """Every page is made and nothing is written yet: the moment to refuse."""
        if self.serving:
            env.bytecode_cache = self.templates
        links.check_anchors(self.anchors, self.places)
        self.mistakes += path.unknown_guesses(self.records.values())
        self.mistakes += settings.check_questions(config, self.records.values())
        steps = {each.file.src_uri: (each.url, str(each.title), each.meta) for each in self.lessons}
        contents = {each.file.src_uri: each.content or "" for each in self.lessons}
        self.mistakes += path.unknown_returns(steps)
        self.scripts.setdefault(path.ADDRESS, path.script(steps, contents))
        taught = path.teaching_steps(steps, contents, self.records, self.conversions)
        self.scripts.setdefault(*taught)
        for address, script in self.scripts.items():
            files.append(File.generated(config, address, content=script))
        if self.surveyed:  # otherwise the pages' mistakes would only echo that one
            self.mistakes += [each for record in self.records.values() for each in record.mistakes]
        if not self.mistakes:
            subset = font.subset(frozenset(self.characters))
            files.append(File.generated(config, font.ADDRESS, content=subset))
            for address in reversed(self.generated):
                files.src_uris[address].content_bytes = self.workshop.collect(address)
        self.workshop.stop()
        if mistakes := self.mistakes + self.workshop.mistakes:
            message = report(mistakes)
            if not self.serving:
                raise PluginError(message)
            print(message, file=sys.stderr, flush=True)  # a logged error would end serve --strict
            self.error_page = env.get_template("mistakes.html").render(message=message)

    @event_priority(100)
    def _before_search(self, context: Any, /, *, page: Page, **_: object) -> None:
        self.content = html = page.content or ""
        record, searchable = self.records[page.file.src_uri], partial(search.searchable, html)
        page.content = self.conversions.kept("search", record, html, searchable)
        self.meta = page.meta  # Material ranks a page first for its tags
        if keywords := page.meta.get("keywords"):
            page.meta = {
                **page.meta,
                "tags": [*page.meta.get("tags", ()), *map(search.sizes, keywords)],
            }

    @event_priority(-100)
    def _after_search(self, context: Any, /, *, page: Page, **_: object) -> None:
        page.content, page.meta = self.content, self.meta

    @event_priority(LAST)
    def _excerpts(self, context: Any, /, *, page: Page, **_: object) -> None:
        """The blog plugin converts each post again for its index, and knows no rooted address."""
        for post in context.get("posts", ()):
            record, here = self.records[post.file.src_uri], page.file.dest_uri
            post.content, _anchors = links.resolve(post.content, record, here, self.site, "/")

    on_page_context = CombinedEvent(_before_search, _after_search, _excerpts)

    def on_post_page(self, output: str, /, **_: object) -> str:
        return self.error_page or output

    @event_priority(LAST)
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        assert self.publication
        self.publication.builds -= 1
        if not self.publication.builds:
            Path(config.site_dir, "sitemap.xml.gz").unlink(missing_ok=True)  # it holds today's date
            if not self.serving:
                offline.write(Path(config.site_dir))
            self.publication.finish(keep_others=self.dirty)

    def on_build_error(self, *, error: Exception) -> None:
        self._close()

    def on_serve(self, server: LiveReloadServer, /, *, config: MkDocsConfig, **_: object) -> None:
        server.watch(str(PACKAGE))
        self.watcher = Watcher(running.watched, apart_from=config.docs_dir)
        server.watch(str(self.watcher.bell))

    def on_shutdown(self) -> None:
        if self.watcher:
            self.watcher.stop()
            self.watcher = None
        self._close()

    def _close(self) -> None:
        self.workshop.stop()
        if self.publication:
            self.publication.close()
        self.publication = None
