"""Shapes, colours and pictures, with no Tk in them."""
