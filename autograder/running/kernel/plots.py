"""Keep plots in the notebook when it asks for a back end that only the student's machine has."""

WITHOUT_WINDOW = frozenset({"agg", "cairo", "pdf", "pgf", "ps", "svg", "template"})


def ignore_window_backends() -> None:
    """`matplotlib.use("TkAgg")` would raise at once, since pyplot is already loaded."""
    import matplotlib

    use = matplotlib.use

    def use_if_windowless(backend: str, *, force: bool = True) -> None:
        if backend.lower() in WITHOUT_WINDOW or "inline" in backend:
            use(backend, force=force)

    matplotlib.use = use_if_windowless
