"""The journal retold as a tale."""
