site_name: Grid Puzzles
site_description: Three puzzles on a grid, to play, to prove and to teach.
use_directory_urls: false  # pages end in .html, so the same files work from a USB stick

# Where the site is published, and its repository. The site builds without them.
site_url: !ENV SITE_URL
repo_url: !ENV REPO_URL
repo_name: Source
edit_uri: !ENV [EDIT_URI, edit/main/docs/]

theme:
  name: material
  font: false
  logo: assets/logo.svg
  favicon: assets/logo.svg
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: custom
      accent: custom
      toggle: {icon: material/weather-night, name: Switch to dark mode}
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: custom
      accent: custom
      toggle: {icon: material/white-balance-sunny, name: Switch to light mode}
  features:
    - content.action.edit
    - navigation.footer
    - navigation.sections

plugins:
  - meta  # reads docs/contributing/.meta.yml
  - search
  - puzzles

markdown_extensions:
  - admonition
  - attr_list
  - md_in_html
  - smarty
  - tables
  - pymdownx.details
  - pymdownx.highlight
  - pymdownx.superfences
  - pymdownx.tabbed: {alternate_style: true}  # for blocks with source="tabbed-left"
  - toc: {toc_depth: 2}

extra_css:
  - assets/pictures.css
  - assets/site.css

nav:
  - Home: index.md

  - The comic grid:
      - The question: layouts/question.md
      - Four quick answers: layouts/tempting.md
      - Spot the fault: layouts/vertex-rule.md
      - Counting by hand: layouts/by-hand.md
      - Counting by computer: layouts/by-computer.md
      - "Just the answer: comics": layouts/answer.md
      - Further with comics:
          - Is the rule enough?: layouts/converse.md
          - Turns and mirrors: layouts/symmetry.md
          - Count the matches: layouts/burnside.md
          - Column by column: layouts/transfer-matrix.md
          - A shortcut: layouts/recurrence.md
          - A rule for any grid: layouts/any-grid.md
          - Straight cuts: layouts/straight-cuts.md
          - Counting the cuts: layouts/counting-cuts.md

  - Fewest squares:
      - The challenge: squares/challenge.md
      - The proof: squares/proof.md
      - Is it enough?: squares/construction.md
      - "Just the answer: squares": squares/answer.md
      - Further with squares:
          - Six strategies: squares/strategies.md
          - Counting the ink: squares/ink.md
          - Rectangles: squares/rectangles.md

  - Random layouts:
      - Is it fair?: sampling/is-it-fair.md
      - Set the odds: sampling/making-it-fair.md
      - "Just the answer: chance": sampling/answer.md
      - Further with chance:
          - Measuring fairness: sampling/measuring.md
          - Layouts by number: sampling/numbering.md
          - Without the count: sampling/without-counting.md
          - How many rounds?: sampling/settling.md
          - Keeping the rules: layouts/keeping-rules.md

  - Make your own:
      - Page maker: layouts/maker.md
      - Sandbox: layouts/sandbox.md

  - For teachers:
      - Everything for class: teachers/index.md
      - Make sheets: teachers/sheets.md
      - Set work: teachers/assign.md
      - Class results: teachers/results.md
      - Lesson plans:
          - Comic grid, 50 minutes: teachers/layouts-lesson.md
          - Comic grid, circle: teachers/layouts-circle.md
          - Fewest squares, 50 minutes: teachers/squares-lesson.md
          - Fewest squares, circle: teachers/squares-circle.md
          - Random layouts, 50 minutes: teachers/sampling-lesson.md
          - Random layouts, circle: teachers/sampling-circle.md
          - Curriculum links: teachers/curriculum.md
      - A private class set: teachers/worksheets.md

  - For contributors: contributing/index.md

not_in_nav: contributing/*  # contributing/index.md lists them
