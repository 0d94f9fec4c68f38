"""What the operating system and Qt need looking after for: keys, screens, signals and threads."""
