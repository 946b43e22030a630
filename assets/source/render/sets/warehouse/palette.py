"""The warehouse's colors: sodium light and safety yellow on concrete, steel and blue racking."""

from kit.finishes import flooring, matte, metal, plaster, satin

SODIUM, MERCURY, AMBER = (1, 0.5, 0.11), (0.48, 0.7, 1), (1, 0.3, 0.02)
WORK_LIGHT = (1, 0.72, 0.42)

YELLOW = satin((0.58, 0.33, 0.015), 0.85)
BLUE = satin((0.03, 0.105, 0.32), 0.88)
ORANGE = satin((0.55, 0.14, 0.015), 0.85)
IRON = satin((0.04, 0.042, 0.046), 0.8)
ZINC = metal((0.4, 0.42, 0.43), 0.8)
CLADDING = satin((0.15, 0.17, 0.19), 0.7)
WIRE = satin((0.42, 0.42, 0.4), 0.6)
CONCRETE = plaster((0.27, 0.26, 0.24))
SLAB = flooring((0.125, 0.125, 0.115), 0.42)
FLOOR_PAINT = flooring((0.55, 0.34, 0.02), 0.97)
PINE = matte((0.32, 0.21, 0.1), 0.65)
STRAW = matte((0.5, 0.38, 0.14), 0.4)
CANVAS = matte((0.42, 0.39, 0.33), 0.3)
MANILA = matte((0.68, 0.52, 0.22), 0.35)
CHALK = matte((0.75, 0.73, 0.66), 0.25)
TOOTH = satin((0.6, 0.55, 0.4), 0.5)
