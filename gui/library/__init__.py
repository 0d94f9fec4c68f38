"""The first screen: ways in, and the campaigns already begun."""
