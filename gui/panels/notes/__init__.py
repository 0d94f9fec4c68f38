"""What the campaign remembers: clocks, threads, people and things."""
