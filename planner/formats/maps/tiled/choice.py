"""Which of a map's tile layers are its terrain."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

import numpy as np

from planner.core.errors import Refused, quoted, unknown
from planner.core.map.hexes import Grid, Hex, Layout
from planner.core.text.figures import listed
from planner.formats.maps.common.left_out import LeftOut
from planner.formats.maps.tiled.layers import Nested, grid_round, painted
from planner.formats.maps.tiled.stack import LayerStack, TileLayer
from planner.formats.maps.tiled.tilesets import Tilesets
from planner.formats.reading import Corrections, Question

ALL_VISIBLE = "All visible layers"


class LayerChoice:
    """Either one layer alone, or all that are visible. The `base` is the one that is most like the ground."""

    def __init__(self, layers: Mapping[str, Nested], tilesets: Tilesets, corrections: Corrections) -> None:
        self._tilesets = tilesets
        every = (TileLayer(name, one, list(painted(one.layer)), one.is_secret) for name, one in layers.items())
        self._layers = {layer.name: layer for layer in every if layer.blocks}
        if not self._layers:
            raise Refused("The map has no tiles in any layer. Terrain is read from a tile layer.")
        self._counts, self._ranks = {}, {}
        for name, layer in self._layers.items():
            self._counts[name], self._ranks[name] = self._surveyed(layer)
        visible = [name for name, layer in self._layers.items() if layer.nested.is_visible]
        can_stack = bool(visible) and len(self._layers) > 1
        self.options = (*[ALL_VISIBLE] * can_stack, *layers)
        self.name = corrections.layer or self._default(visible, can_stack=can_stack)
        if self.name not in self.options:
            raise Refused(unknown("layer", self.name, self.options))
        self._is_stacked = can_stack and self.name == ALL_VISIBLE
        if not self._is_stacked and self.name not in self._layers:
            raise Refused(f"The layer {quoted(self.name)} has no tiles. Choose another.")
        self.base = self._layers[self._likeliest(visible) if self._is_stacked else self.name]
        self.questions: tuple[Question, ...] = ()
        if self.base.is_secret:
            text = f"The layer {quoted(self.base.name)} is hidden or marked for the GM. May players see its terrain?"
            self.questions = (Question("layer-is-public", text, default="no"),)
            is_secret = corrections.answer(self.questions[0]) == "no"
            self.base = self._layers[self.base.name] = replace(self.base, is_secret=is_secret)

    def grid(self, layout: Layout, corners: list[Hex]) -> Grid:
        layers = self._layers.values() if self._is_stacked else [self.base]
        return grid_round([block for layer in layers for block in layer.blocks], layout, corners)

    def stacked(self, grid: Grid, left_out: LeftOut) -> LayerStack:
        stack = LayerStack(grid, self._tilesets, left_out)
        for layer in self._laid:
            stack.lay(layer, is_base=layer is self.base)
        for layer in reversed(self._layers.values()):
            if self._is_stacked and not layer.nested.is_visible:
                stack.slip_under(layer)
            elif not self._is_stacked and layer is not self.base:
                left_out.add("layer", f"of tiles other than {quoted(self.name)}", layer.name)
        return stack

    def remarks(self) -> Iterator[str]:
        if len(names := [quoted(layer.name) for layer in self._laid]) > 1:
            yield f"These layers lie over one another, the lowest first: {listed(names)}. You can choose one alone."
        if moved := [quoted(layer.name) for layer in self._laid if layer.nested.offset != self.base.nested.offset]:
            yield f"Tiles keep their own hexes, though Tiled draws these layers with an offset: {listed(moved)}."

    @property
    def _laid(self) -> list[TileLayer]:
        return [one for one in self._layers.values() if one.nested.is_visible] if self._is_stacked else [self.base]

    def _default(self, visible: list[str], *, can_stack: bool) -> str:
        """A hidden layer is the terrain only if it plainly is, and nothing that shows is."""
        best = self._likeliest(list(self._layers))
        shown = [name for name in visible if not self._layers[name].holds_markings or any(self._ranks[name])]
        fullest = max((self._counts[name] for name in shown), default=0)
        is_only_ground = any(self._ranks[best]) and not any(any(self._ranks[name]) for name in shown)
        if not can_stack or (is_only_ground and self._counts[best] > 3 * fullest):
            return best
        return ALL_VISIBLE

    def _likeliest(self, names: list[str]) -> str:
        """Of the fuller layers, one that is named like the ground, or else one of tiles that are named like terrain."""
        most = max(self._counts[name] for name in names)
        fuller = (name for name in names if 3 * self._counts[name] >= most)
        return max(
            fuller, key=lambda name: (not self._layers[name].holds_markings, *self._ranks[name], self._counts[name])
        )

    def _surveyed(self, layer: TileLayer) -> tuple[int, tuple[bool, bool]]:
        """How many tiles it has, whether it is named like the ground, and whether most of them name a terrain."""
        tiles = np.concatenate([gids[gids > 0] for _, gids in layer.blocks])
        sample = tiles[:: tiles.size // 50 + 1].tolist()
        terrains = sum(bool(self._tilesets.name_in(layer.nested, gid).guess) for gid in sample)
        return tiles.size, (layer.nested.is_named_as_ground, 2 * terrains > len(sample))
