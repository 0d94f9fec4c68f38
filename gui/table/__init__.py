"""The felt that all games share: scene, art, layout, dragging and animation."""
