"""The authoring kit: what turns the Markdown in docs/ into pages with computed content.

    extension   the Markdown extension, built from those down to `questions`
    fences      finds fenced blocks, and tells mistyped ones
    inline      walks the parsed page for its inline text
    prose       finds the expressions and formulas in that text
    scope       the names that a page has without importing them
    running     has markdown-exec run a block; evaluates an expression; keeps the results
    sessions    the names that a page's blocks give to its expressions and questions
    beside      the author's own modules, beside mkdocs.yml
    memo, reads   keeps a result until a file that it read is edited
    conversions, templates   keep converted pages and compiled templates for the preview
    clock       stops code that runs too long
    formulas    LaTeX to MathML
    transcript  MathML to a line of text
    latex       older spellings; the commands and numbers that a page's formulas share
    tree        markup that did not take; tables that scroll
    questions, asked   finds the questions in a page, and reads each one
    editions    what makes a question the same one after an edit
    path        the order of the lessons, and what each is given
    links       makes addresses relative, and checks them
    mistakes    what is wrong, and at which line
    generated   the files that the kit and the puzzles make
    font, search, offline   the maths font, what the search may see, and the zip
    reloading, watching   notice edits to the package, and to the author's own files
    staging     swaps a whole new site for the last one
    build, publishing, settings, theme/   all that knows MkDocs and Material

The rest of the package is imported only inside functions here, since `mkdocs serve` replaces it
whenever its source is edited.
"""

from puzzles.plugin.build import PuzzlesPlugin

__all__ = ["PuzzlesPlugin"]
