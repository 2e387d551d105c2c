"""Modules and their faults, from one frame's temperatures alone.

Points and directions in a picture are complex numbers, x + y * 1j, with pixel centres at whole
numbers. Dividing one by a direction turns it into that direction's own axes.
"""
