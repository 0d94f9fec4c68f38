"""From a table model to the items on the felt, a region to a file."""
