"""What the Markdown, LaTeX and PDF writers are built from: fitting to a page, and the syntax of TeX and Typst."""
