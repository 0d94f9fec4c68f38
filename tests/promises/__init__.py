"""What the first release promised: its names keep working, and what it stored opens whole.

The ``.txt`` files here and ``tests/fixtures/released`` were written by commit 2761f49.
They are never remade: a test that fails here means that today's code has broken a promise.
"""
