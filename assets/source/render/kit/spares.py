"""Spare parts for the band. They are bald and eyeless, so that none is taken for a visitor."""

import math
from random import uniform

import numpy as np
from mathutils import Vector, noise

from kit.bench import Point, add, at
from kit.finishes import PAPER, RUBBER, RUST, STEEL, Color, matte, satin
from kit.shapes import ball, box, grid_faces, hoop, tube

SOCKETS = [Vector((side * 0.4, -0.87, 0.28)).normalized() for side in (-1, 1)]
MUZZLE = Vector((0, -0.93, -0.36)).normalized()


def mask(color: Color, ears: float = 0.06) -> None:
    """A head shell that rests on z = 0 and faces -Y. `ears` is their half height."""
    points, shades, seed = [], [], Vector((uniform(0, 99), 0, 0))
    for polar in np.linspace(0, math.pi, 37):
        for turn in np.linspace(0, math.tau, 57):
            ring = math.sin(polar)
            way = Vector((ring * math.sin(turn), ring * math.cos(turn), math.cos(polar)))
            socket = max(math.exp(-(((way - eye).length / 0.27) ** 6)) for eye in SOCKETS)
            muzzle = math.exp(-(((way - MUZZLE).length / 0.48) ** 4))
            tear = noise.noise(way * 2.2 + seed) > 0.42
            mouth = way.z < -0.56 and way.y < -0.25
            hollow = max(socket, tear * 0.9, mouth)
            points.append(way * 0.17 * (1 + 0.36 * muzzle - 0.22 * hollow) + Vector((0, 0, 0.17)))
            shades.append((1 + 0.9 * muzzle) * (1 - hollow) ** 2)
    add(points, grid_faces(56, 36), matte(color, 0.85), shades)
    ball((0.03, 0.02, 0.02), RUBBER, (0, -0.225, 0.125))
    for angle in np.linspace(-0.9, 0.9, 8):
        tooth = (0.1 * math.sin(angle), -0.09 - 0.1 * math.cos(angle), 0.05)
        box((0.019, 0.014, uniform(0.03, 0.05)), PAPER, tooth, 0.005)
    for side in (-1, 1):
        with at(side * 0.11, 0, 0.28, roll=side * uniform(10, 35)):
            ball((0.055, 0.022, ears), matte(color), (0, 0, ears * 0.8))


def steel_arm() -> None:
    """Hangs from z = 0."""
    joints = [(0, 0, 0), (0.03, 0, -0.33), (uniform(-0.08, 0.08), -0.05, -0.64)]
    for start, end in zip(joints, joints[1:]):
        ball(0.045, STEEL, start)
        for offset, finish in ((-0.02, STEEL), (0.02, RUST)):
            with at(x=offset):
                tube([start, end], 0.013, finish)
    tube([(0, -0.04, 0), (0.08, -0.05, -0.3), (0, -0.08, -0.6)], 0.005, satin((0.3, 0.02, 0.02)))
    with at(*joints[-1]):
        box((0.1, 0.03, 0.09), STEEL, (0, 0, -0.04))
        for x in np.linspace(-0.045, 0.045, 4):
            tube([(x, 0, -0.08), (x * 1.6, -0.015, -0.16), (x * 1.8, -0.06, -0.22)], 0.009, STEEL)


def ribcage() -> None:
    """Hangs from z = 0."""
    tube([(0, 0.1, 0), (0, 0.12, -0.4), (0, 0.06, -0.75)], 0.025, STEEL)
    tube([(-0.27, 0.05, -0.08), (0.27, 0.05, -0.08)], 0.02, STEEL)
    for rib, radius in enumerate((0.16, 0.19, 0.19, 0.17, 0.13)):
        with at(0, 0, -0.16 - 0.08 * rib, tilt=105):
            hoop(radius, 0.012, STEEL)
    for color in ((0.3, 0.02, 0.02), (0.03, 0.08, 0.25), (0.35, 0.25, 0.03)):
        wire = [(uniform(-0.06, 0.06), uniform(-0.03, 0.05), -z) for z in np.linspace(0.2, 1.1, 6)]
        tube(wire, 0.005, satin(color))


def chain(top: Point, length: float) -> None:
    for index in range(round(length / 0.05)):
        with at(top[0], top[1], top[2] - 0.05 * index, heading=90 * index + 20, size=(0.55, 1, 1)):
            hoop(0.03, 0.006, STEEL)
