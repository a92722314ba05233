"""Drawing a state or a view as SVG."""
