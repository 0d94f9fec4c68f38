"""Hands on phones, short of the network: who holds a seat, what they may say, what they get."""
