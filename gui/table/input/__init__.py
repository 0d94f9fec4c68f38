"""The pointer, the keyboard and screen readers, on the felt."""
