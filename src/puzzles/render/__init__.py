"""Pictures, charts and tables in the site's one style. Knows no puzzle."""

__all__ = ["assets", "charts", "export", "html", "live", "program", "svg", "theme", "widget"]
