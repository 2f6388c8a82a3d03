"""Weigh each page of site/ with all that Chromium fetches for it, gzipped, from an empty cache.

The search index is weighed apart: Material fetches it in the background, once for the whole site.

python tests/benchmarks/site_weight.py
"""

import sys

from gzip_server import SITE, chromium, compressed, serving
from playwright.sync_api import sync_playwright

MOST = 250_000  # bytes, for a lesson
INDEX = "search_index.json"


def weigh(browser, address, sent):
    sent.clear()
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(address)
        page.keyboard.press("End")
        page.wait_for_load_state("networkidle")
    return sum(size for name, size in sent.items() if not str(name).endswith(INDEX))


def main():
    pages = sorted(path for path in SITE.rglob("*.html") if path.name != "404.html")
    print("| Page | Its HTML | With all it loads |\n|---|--:|--:|")
    too_heavy = []
    with serving() as (address, sent), sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium(), args=["--disable-gpu"])
        for path in pages:
            name = path.relative_to(SITE).as_posix()
            total = weigh(browser, address + name, sent)
            print(f"| {name} | {len(compressed(path)) / 1000:.0f} KB | {total / 1000:.0f} KB |")
            if total > MOST and not name.startswith("contributing/"):
                too_heavy.append(name)
    print(f"\nThe search index: {len(compressed(SITE / 'search' / INDEX)) / 1000:.0f} KB")
    return too_heavy and f"over {MOST // 1000} KB: {', '.join(too_heavy)}"


if __name__ == "__main__":
    sys.exit(main() or 0)
