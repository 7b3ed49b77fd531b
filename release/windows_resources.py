"""Writes the icon and the version of dugout.exe to the .res file that the argument names.

The icon is drawn from web/icon.svg, so that the repository needs no second copy of it. The layouts
are those that Windows calls RESOURCEHEADER, BITMAPINFOHEADER, RESDIR and VS_VERSIONINFO.
"""

import math
import re
import struct
import sys
import tomllib
from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).parent.parent
SIZES = [16, 24, 32, 48, 256]
ICON, ICON_GROUP, VERSION = 3, 14, 16
ENGLISH, UNICODE = 0x0409, 0x04B0


@dataclass
class Shape:
    """A square with round corners, measured from its centre. A circle is all corners."""

    x: float
    y: float
    half_side: float
    radius: float
    rgb: bytes

    def distance(self, x: float, y: float) -> float:
        """Says how far a point is outside the edge, which is negative for a point inside."""
        straight = self.half_side - self.radius
        across = max(abs(x - self.x) - straight, 0)
        down = max(abs(y - self.y) - straight, 0)
        return math.hypot(across, down) - self.radius


def read_shape(element: ElementTree.Element) -> Shape:
    rgb = bytes.fromhex(element.attrib["fill"].removeprefix("#"))
    numbers = {name: float(value) for name, value in element.items() if name != "fill"}
    if numbers.keys() == {"cx", "cy", "r"}:
        return Shape(numbers["cx"], numbers["cy"], numbers["r"], numbers["r"], rgb)
    if numbers.keys() == {"width", "height", "rx"} and numbers["width"] == numbers["height"]:
        half = numbers["width"] / 2
        return Shape(half, half, half, numbers["rx"], rgb)
    raise SystemExit(f"Only circles and a rounded square can be drawn, not {element.attrib}.")


def draw(shapes: list[Shape], size: int) -> bytes:
    """Makes a bitmap, in which the first shape is the background and gives the outline."""
    background = shapes[0]
    step = 2 * background.half_side / size

    def cover(shape: Shape, column: int, row: int) -> float:
        distance = shape.distance((column + 0.5) * step, (row + 0.5) * step)
        return min(max(0.5 - distance / step, 0), 1)

    # A bitmap starts with its bottom row, and a pixel is blue, green, red and opacity.
    pixels = bytearray()
    for row in reversed(range(size)):
        for column in range(size):
            rgb = list(background.rgb)
            for shape in shapes[1:]:
                share = cover(shape, column, row)
                rgb = [round(old + (new - old) * share) for old, new in zip(rgb, shape.rgb)]
            pixels.extend(reversed(rgb))
            pixels.append(round(255 * cover(background, column, row)))
    # Opacity makes the mask needless, but it must be there, and it counts in the height.
    mask = bytes(math.ceil(size / 32) * 4 * size)
    return struct.pack("<IiiHH24x", 40, size, 2 * size, 1, 32) + pixels + mask


def padded(data: bytes) -> bytes:
    return data + bytes(-len(data) % 4)


def resource(kind: int, number: int, data: bytes, language: int = ENGLISH) -> bytes:
    header = struct.pack("<II4H6xH8x", len(data), 32, 0xFFFF, kind, 0xFFFF, number, language)
    return header + padded(data)


def icon() -> bytes:
    shapes = [read_shape(element) for element in ElementTree.parse(ROOT / "web/icon.svg").getroot()]
    images = b""
    group = struct.pack("<3H", 0, 1, len(SIZES))
    for number, size in enumerate(SIZES, start=1):
        image = draw(shapes, size)
        images += resource(ICON, number, image)
        # A side has one byte, in which 0 means 256.
        group += struct.pack("<BB2xHHIH", size % 256, size % 256, 1, 32, len(image), number)
    return images + resource(ICON_GROUP, 1, group)


def wide(text: str) -> bytes:
    return f"{text}\0".encode("utf-16-le")


def node(key: str, value: str | bytes, *children: bytes) -> bytes:
    """Makes one node of the version's tree. The length of a text is counted in characters."""
    if isinstance(value, str):
        data, length, is_text = wide(value), len(value) + 1, True
    else:
        # Windows marks a node that has only children as text.
        data, length, is_text = value, len(value), not value
    # The node's own length is filled in last.
    whole = padded(struct.pack("<2xHH", length, is_text) + wide(key)) + data
    for child in children:
        whole = padded(whole) + child
    return struct.pack("<H", len(whole)) + whole[2:]


def version() -> bytes:
    text = tomllib.loads((ROOT / "Cargo.toml").read_text("utf-8"))["package"]["version"]
    major, minor, patch = map(int, re.findall(r"\d+", text)[:3])
    number = struct.pack("<4H", minor, major, 0, patch)
    signature = struct.pack("<II", 0xFEEF04BD, 0x10000)
    windows_application = struct.pack("<8xII12x", 0x40004, 1)
    # The firewall's question and the Task Manager call the program by its FileDescription.
    strings = [
        node("FileDescription", "dugout game server"),
        node("FileVersion", text),
        node("ProductName", "dugout"),
        node("ProductVersion", text),
    ]
    tree = node(
        "VS_VERSION_INFO",
        signature + number + number + windows_application,
        node("StringFileInfo", b"", node(f"{ENGLISH:04X}{UNICODE:04X}", b"", *strings)),
        node("VarFileInfo", b"", node("Translation", struct.pack("<HH", ENGLISH, UNICODE))),
    )
    return resource(VERSION, 1, tree)


if __name__ == "__main__":
    # An empty resource at the start is what marks a .res file.
    Path(sys.argv[1]).write_bytes(resource(0, 0, b"", language=0) + icon() + version())
