"""A map as a picture. `sheets` and `pages` describe it once, as a `Scene`; `svg`, `png` and `pdf` only paint scenes.

The look is that of static/js/map/, and lengths are in the pixels that it would use. Importing any of this is slow.
"""
