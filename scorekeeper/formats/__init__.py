"""A page as the terminal, Markdown or HTML draws it; a result as JSON or CSV."""
