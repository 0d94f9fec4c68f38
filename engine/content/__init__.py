"""What people write and share: settings, adventures and pictures, and the reader of their files."""
