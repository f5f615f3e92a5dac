"""The course's pictures, each written once: plots paint them with matplotlib, widgets as SVG."""
