"""School and university LaTeX is set, reads well as plain text, or is refused with advice."""

import json
import random
import re
from html import unescape
from io import BytesIO

import pytest
from fontTools.ttLib import TTFont
from markdown import Markdown
from math_core import LatexError, LatexToMathML

from puzzles.plugin import font, formulas, transcript
from puzzles.plugin.extension import PuzzlesExtension
from puzzles.plugin.mistakes import Refusal

TABLE = r"""
\log n                                      ⟹ log n
O(n \log n)                                 ⟹ O(n log n)
\log_2 8 = 3                                ⟹ log_2 8 = 3
\ln(1 + x)                                  ⟹ ln(1 + x)
2\sin x \cos x                              ⟹ 2 sin x cos x
\sin^2\theta + \cos^2\theta = 1             ⟹ sin^2 θ + cos^2 θ = 1
\tan^{-1} x                                 ⟹ tan^(−1) x
\max(a, b) \ge \min(a, b)                   ⟹ max(a,b) ≥ min(a,b)
\gcd(a, b) \lcm(a, b)                       ⟹ gcd(a,b) lcm(a,b)
\operatorname{rank} A                       ⟹ rank A
\det A \ne 0                                ⟹ det A≠0
\lim_{x \to 0} \frac{\sin x}{x}             ⟹ lim_(x→0) (sin x)/x
a \bmod b                                   ⟹ a mod b
a \equiv b \pmod{7}                         ⟹ a≡b (mod 7)
1\frac12                                    ⟹ 1 1/2
\tfrac12 bh                                 ⟹ 1/2 bh
\frac{-b \pm \sqrt{b^2 - 4ac}}{2a}          ⟹ (−b±√(b^2−4ac))/(2a)
\frac{1}{(n + 1)(n + 2)}                    ⟹ 1/((n + 1)(n + 2))
\frac{dy}{dx}                               ⟹ dy/dx
\sqrt[3]{27}                                ⟹ 27^(1/3)
\binom{n}{k}                                ⟹ (n choose k)
{n + 1 \choose 2}                           ⟹ ((n + 1) choose 2)
{a \over b + c}                             ⟹ a/(b + c)
0.\dot3 = 0.\overline{33}                   ⟹ 0.3̇ = 0.3̅3̅
\bar x + \hat p + \vec v                    ⟹ x̄ + p̂ + v⃗
\angle ABC = 90^\circ                       ⟹ ∠ABC = 90°
f'(x)                                       ⟹ f′(x)
3 \times 10^{8}\,\mathrm{m/s}               ⟹ 3 × 10^8 m/s
25\% \text{ of } 70{,}878                   ⟹ 25% of 70,878
0 < x \le 1                                 ⟹ 0 < x ≤ 1
x = 1, \quad y = 2                          ⟹ x = 1, y = 2
a_1 a_2 \dotsm a_{n+1}                      ⟹ a_1 a_2⋯a_(n + 1)
\sum_{i=1}^{n} i^2                          ⟹ ∑_(i = 1)^n i^2
\int_0^\infty e^{-x}\,dx                    ⟹ ∫_0^∞ e^(−x) dx
\{x \in \mathbb{R} : x > 0\}                ⟹ {x∈ℝ:x > 0}
\lfloor n/2 \rfloor                         ⟹ ⌊n/2⌋
\abs{x} + \mathbf{v}                        ⟹ |x| + v
\underbrace{1 + 1}_{n}                      ⟹ 1 + 1_n
\boxed{7}\phantom{0}                        ⟹ 7
\begin{pmatrix} 1 & 2 \\ 3 & 4 \end{pmatrix}    ⟹ (1, 2; 3, 4)
\begin{vmatrix} a & b \cr c & d \end{vmatrix}   ⟹ |a, b; c, d|
\pmatrix{1 \cr 0}                           ⟹ (1; 0)
\begin{cases} 1, & x > 0 \\ 0 & \mbox{else} \end{cases} ⟹ {1, x > 0; 0, else
\begin{align} p &= 1 \\\\ q &= 2 \end{align}    ⟹ p = 1; q = 2
\begin{eqnarray} p &=& 1 \end{eqnarray}     ⟹ p = 1
\begin{alignat}{1} p &= 1 \end{alignat}     ⟹ p = 1
a \* b                                      ⟹ a∗b
{\rm d}x + {\bf y} + \large z               ⟹ dx + y + z
\DeclareMathOperator{\ord}{ord} \ord g      ⟹ ord g
\newcommand{\lcm}[1]{\text{#1}} \lcm{mine}  ⟹ mine
\text{a_b & c}                              ⟹ a_b & c
\begin{aligned} a \\[4pt] b \\ [0, 1] \end{aligned} ⟹ a; b; [0,1]
\begin{array}{@{}*{2}{r@{\,}}} & 12 \\ - & 3 \end{array} ⟹ 12; −, 3
\mathop{\rm Res}\limits_{z} f               ⟹ Res_z f
\textcolor{#cc0000}{x} \color{#0000CC} y    ⟹ xy
\Var(X) \in \Q                              ⟹ Var(X)∈ℚ
\nicefrac{1}{2}                             ⟹ 1/2
\frac{a}{b}^2                               ⟹ (a/b)^2
{n \brace k}                                ⟹ {n atop k}
A \xrightarrow{g} B                         ⟹ A →^g B
\mathcal{O}(n)                              ⟹ O(n)
3\overline{)12}                             ⟹ 3)1̅2̅
)                                           ⟹ )
"""
CASES = [tuple(map(str.strip, line.split("⟹"))) for line in TABLE.strip().splitlines()]


def said(latex, display=True):
    return transcript.plain(formulas.mathml(latex, display))


def converted(text):
    extension = PuzzlesExtension()
    return Markdown(extensions=[extension]).convert(text), list(map(str, extension.record.mistakes))


@pytest.fixture(scope="module")
def built(shared_project):
    parts = [
        f"## H{n} ${latex}$ .\n\nS{n} ${latex}$ .\n\n![A{n} ${latex}$ .](a.svg)\n"
        for n, (latex, _) in enumerate(CASES)
    ]
    shared_project.write("docs/page.md", "# If $x^2 < \\log n$\n\n" + "\n".join(parts))
    shared_project.write("docs/a.svg", '<svg xmlns="http://www.w3.org/2000/svg"/>')
    shared_project.build()
    index = json.loads((shared_project.site / "search/search_index.json").read_text())
    html = (shared_project.site / "page.html").read_text()
    return html, " ".join(f"{entry['title']} {entry['text']}" for entry in index["docs"])


@pytest.mark.parametrize("n", range(len(CASES)), ids=[latex for latex, _ in CASES])
def test_a_formula_reads_well_wherever_it_stands(built, n):
    (html, index), words = built, CASES[n][1]
    assert re.search(rf"<p>S{n} (<span[^>]*>)?<math>", html)
    assert re.search(rf"<h2[^>]*>H{n} (<span[^>]*>)?<math>", html)
    assert unescape(re.search(rf'alt="A{n} (.*?) \."', html)[1]) == words
    assert unescape(re.search(rf'class="md-ellipsis">\s*H{n} (.*) \.', html)[1]) == words
    for place in "HS":
        assert transcript.plain(re.search(rf"{place}{n} (.*?) \.", index)[1]) == words


def test_a_title_with_a_formula_is_plain_text(built):
    assert "<title>If x^2 < log n - " in unescape(built[0])
    assert "data-toc-label" not in built[0]


@pytest.mark.parametrize(
    ("latex", "words"),
    [
        ("\\begin{matrix} 1 \\\\\\\n2 \\\\\\\n\\end{matrix}", "1; 2"),
        ("a\\\nb", "a b"),
        (r"a = 1 \\ b = 2", "a = 1; b = 2"),
        (r"a &= 1 \\ &= 2", "a = 1; = 2"),
        (r"x_\text{if $c^2$}", "x_(if c^2)"),
        (r"\begin{equation} x \end{equation}", "x"),
        (r"a &= 2 \sin^2 x \\ &= \max(b) \log_2 n", "a = 2 sin^2 x; = max(b) log_2 n"),
        (r"x \tag{4a}", "x (4a)"),
        (r"\begin{align} a \\ b \tag{7} \\ c \label{c} \\ d \end{align}", "a; b (7); c (1); d"),
        (r"\begin{aligned} a \tag{*} \\ b \end{aligned}", "a (*); b"),
        (r"\begin{equation}\label{e}\begin{split} a \\ b \end{split}\end{equation}", "a; b (1)"),
    ],
)
def test_rows_are_numbered_only_where_asked(latex, words):
    assert said(latex) == words


def test_the_formulas_of_a_page_share_commands_and_numbers():
    html, mistakes = converted(
        r"$$\DeclareMathOperator{\ord}{ord} \newcommand{\sq}[1]{#1^2}$$"
        "\n\n"
        r"By $\eqref{eq:b}$, $$\ord g \label{a}$$ and $$\sq x \label{eq:b}$$ give $\ref{a}$."
    )
    assert (transcript.plain(html), mistakes) == ("By (2), ord g (1) and x^2 (2) give 1.", [])
    assert html.count("gp-math") == 2
    assert "Unknown command" in converted(r"$\sq x$")[1][0]


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        (r"$\farc12$", "check its spelling"),
        (r"$\ce{H2O}$", r"\mathrm{H_2O}"),
        (r"$\rule{1cm}{1pt}$", r"\underline{\qquad}"),
        (r"$\enclose{longdiv}{12}$", "long division"),
        (r"$\root 3 \of x$", r"\sqrt[3]{x}"),
        (r"$$\begin{tikzcd} a \end{tikzcd}$$", "use aligned"),
        (r"$\text{a \le b}$", r"close \text"),
        (r"$\color{nice} x$", "such as red"),
        ("$x^a^b$", "x^{a^b}"),
        ("$a & b$", r"write \&"),
        (r"$\left( x$", "is closed"),
        (r"$\eqref{gone}$", r"put \label{gone}"),
        (r"$\def\a{\a}\a$", "bad formula"),
        pytest.param("$" + "{" * 600 + "x" + "}" * 600 + "$", "several parts", id="deep"),
        *[
            (blank, "close the formula first, as in $x =$ `? 3`")
            for blank in (
                "It is $x = `? 3`$.",
                "It is $ x = `? 3` $.",
                r"$\frac{`? 1`}{`? 2`}$",
                "$$x = `? 3`$$",
                r"\(x^2 = `? 9`\)",
            )
        ],
    ],
)
def test_what_cannot_be_set_is_refused_with_its_line_and_advice(text, advice):
    [mistake] = converted(f"First\n\n{text}")[1]
    assert mistake.startswith("page.md:3: ") and advice in mistake


@pytest.mark.parametrize(
    "text", ["$x =$ `? 3`", "$a$ `? 3` $b$", "$`? 3` or $`? 4`", "$`? 3`-$`? 4`", "$5 `? 3` ($x$)"]
)
def test_a_blank_may_stand_beside_a_formula_or_a_price(text):
    assert not [mistake for mistake in converted(text)[1] if "formula" in mistake]


@pytest.mark.parametrize(
    ("html", "words"),
    [
        (
            '<math xmlns="http://www.w3.org/1998/Math/MathML"><mfrac><mn>1</mn><mi>&pi;</mi></mfrac></math>',
            "1/π",
        ),
        ("<math display=block><mi>x</mi></math>", "x"),
        ("<math><mfrac><mn>1</mn></mfrac><msup/></math>", "1"),
    ],
)
def test_mathml_typed_into_a_page_has_a_text_too(html, words):
    assert transcript.readable(html) == words
    assert formulas.linear(html)


@pytest.mark.parametrize(
    ("latex", "name"),
    [
        (r"\frac{1}{2n}", "1/2n"),
        (r"\frac{1}{(n-1)(n-2)}", "1/(n−1)(n−2)"),
        (r"\mathbf{v}\,x", "𝐯x"),
        (r"n \log n", "n log n"),
        (r"2^4 \times 3", "2<sup>4</sup> × 3"),
        (r"\frac{n(n-1)}{2}", "(n(n−1))/2"),
        (r"(m-1)(n-1) \cdot 2", "(m−1)(n−1)⋅2"),
        (r"a_{n-1} + a_n", "a<sub>n−1</sub> + a<sub>n</sub>"),
    ],
)
def test_the_text_that_options_are_stored_under_never_changes(latex, name):
    assert formulas.linear(formulas.mathml(latex, False)) == name


@pytest.mark.parametrize("seed", range(10))
def test_scrambled_latex_is_set_or_refused_and_what_math_core_alone_sets_is_set(seed):
    dice, alone = random.Random(seed), LatexToMathML()
    for _ in range(300):
        pieces = re.findall(
            r"\\[a-zA-Z]+|\\.|.", " ".join(each for each, _ in dice.sample(CASES, 2))
        )
        at = dice.randrange(len(pieces))
        pieces[at : at + dice.randrange(3)] = dice.sample(pieces, dice.randrange(3))
        latex, display = "".join(pieces), dice.random() < 0.5
        try:
            assert "\u2061" not in said(latex, display)
        except Refusal:
            if latex.strip() and not re.search(r"(?<!\\)%", latex):
                with pytest.raises(LatexError):
                    alone.convert_with_local_state(latex, displaystyle=display)


@pytest.mark.parametrize("prime", "′″‴")
def test_a_prime_is_not_raised_twice(prime):
    cut = TTFont(BytesIO(font.subset(frozenset("′″‴"))))
    assert cut["glyf"][cut.getBestCmap()[ord(prime)]].yMin < cut["head"].unitsPerEm / 5
