"""The drawing kit that all games share.

Shapes are written as SVG and drawn once; a picture is those sprites pasted onto a `Canvas`.
"""
