"""Finds the words that lie on a picture, other than its own labels."""

# Each line of text against each picture, counting only what a scrolling or clipping box shows.
WORDS_ON_PICTURES = """() => {
    const SLACK = 3;  // pixels: a line's box is taller than its letters
    const OWN_LABELS = "svg, .gp-pin";
    const meet = (a, b) => ({
        left: Math.max(a.left, b.left), right: Math.min(a.right, b.right),
        top: Math.max(a.top, b.top), bottom: Math.min(a.bottom, b.bottom),
    });
    const solid = box => box.right - box.left > SLACK && box.bottom - box.top > SLACK;
    const visible = element => element.checkVisibility({visibilityProperty: true});
    const shown = (box, element) => {
        for (let outer = element; outer !== document.body; outer = outer.parentElement)
            if (getComputedStyle(outer).overflow !== "visible")
                box = meet(box, outer.getBoundingClientRect());
        return box;
    };
    // The page scrolls under a sticky bar, which hides what it covers.
    const floats = element => element !== document.body
        && (getComputedStyle(element).position === "sticky" || floats(element.parentElement));
    const article = document.querySelector("article");
    const pictures = [...article.querySelectorAll("svg:not(svg *), img, canvas")]
        .filter(visible)
        .map(picture => shown(picture.getBoundingClientRect(), picture));
    const found = new Set();
    const range = new Range();
    const texts = document.createTreeWalker(article, NodeFilter.SHOW_TEXT);
    for (let text; (text = texts.nextNode());) {
        const parent = text.parentElement;
        if (!text.data.trim() || parent.closest(OWN_LABELS) || !visible(parent)) continue;
        range.selectNodeContents(text);
        for (const line of range.getClientRects())
            for (const picture of pictures) {
                const both = meet(line, picture);
                if (solid(both) && solid(shown(both, parent)) && !floats(parent))
                    found.add(text.data.trim());
            }
    }
    return [...found];
}"""
