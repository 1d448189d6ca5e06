"""The parts of a Tiled map that matter here, in the shape of Tiled's JSON. A TMX file is first put in that shape."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal, TypeVar

from pydantic import AliasChoices, BaseModel, BeforeValidator, Field, ValidationError

from planner.core.errors import Refused
from planner.core.fields import MAX_NAME, Count, Positive, Whole, one_line
from planner.core.text.validation import complaint
from planner.formats.json_file import JsonFile
from planner.formats.maps.common import xml_file
from planner.formats.maps.common.secrecy import is_visible
from planner.formats.maps.tiled import tmx

MAX_LAYERS = 1000
MAX_OBJECTS = 100_000

Model = TypeVar("Model", bound=BaseModel)
Item = TypeVar("Item")

Many = Annotated[list[Item], Field(fail_fast=True)]
_Text = Annotated[str, BeforeValidator(lambda text: one_line(str(text or "")[: 2 * MAX_NAME])[:MAX_NAME].strip())]
_Pixels = Annotated[float, Field(ge=-1e9, le=1e9)]
_Gid = Annotated[int, BeforeValidator(str)]
_Shown = Annotated[bool, BeforeValidator(lambda flag: is_visible(str(flag)))]


def _flattened(properties: Any, path: str = "") -> Iterator[tuple[str, str]]:
    """Tiled lists them as names and values; a class's members, and all properties before Tiled 1.2, are a mapping."""
    if isinstance(properties, list):
        properties = {str(one.get("name")): one.get("value") for one in properties if isinstance(one, dict)}
    for name, value in properties.items() if isinstance(properties, dict) else ():
        if isinstance(value, dict | list):
            yield from _flattened(value, f"{path}{name} ")
        elif value is not None:
            yield path + name, str(value).lower() if isinstance(value, bool) else str(value)


_Properties = Annotated[dict[str, str], BeforeValidator(lambda given: dict(_flattened(given)))]


class Thing(BaseModel):
    """A member of a class property goes by its whole path: "Biome kind". Tiled 1.9 alone says `class` for `type`."""

    name: _Text = ""
    type: _Text = Field("", validation_alias=AliasChoices("type", "class"))
    properties: _Properties = {}


class Point(BaseModel):
    x: _Pixels = 0
    y: _Pixels = 0


class _Writing(BaseModel):
    text: _Text = ""


class Object(Thing, Point):
    width: _Pixels = 0
    height: _Pixels = 0
    rotation: _Pixels = 0
    gid: _Gid = 0
    visible: _Shown = True
    opacity: _Pixels = 1
    template: str = ""
    polyline: Many[Point] = []
    polygon: Many[Point] = []
    text: _Writing | None = None


def _as_text(cells: Any) -> Any:
    """JSON's list of numbers is read as the CSV that it amounts to."""
    return ",".join(map(str, cells)) if isinstance(cells, list) else cells or ""


class Chunk(BaseModel):
    x: Whole = 0
    y: Whole = 0
    width: Count = 0
    height: Count = 0
    data: Annotated[str, BeforeValidator(_as_text)] = ""


class Layer(Thing, Chunk):
    """In the file, a layer's `type` is never its class: it says whether it holds tiles, objects, layers or an image."""

    role: _Text = Field("", validation_alias="type")
    type: _Text = Field("", validation_alias="class")
    visible: _Shown = True
    opacity: _Pixels = 1
    tintcolor: _Text = ""
    offsetx: _Pixels = 0
    offsety: _Pixels = 0
    encoding: str = "csv"
    compression: str = ""
    chunks: Many[Chunk] = []
    objects: Many[Object] = Field([], max_length=MAX_OBJECTS)
    layers: Many["Layer"] = Field([], max_length=MAX_LAYERS)


class TiledTile(Thing):
    id: Count
    image: str = ""
    terrain: Many[Whole] = []


class _WangTile(BaseModel):
    tileid: Count
    wangid: Many[Whole] = []


class _WangSet(BaseModel):
    colors: Many[Thing] = []
    wangtiles: Many[_WangTile] = []


def _tiles_as_listed(tiles: Any) -> Any:
    """Before Tiled 1.2 they were keyed by id."""
    if isinstance(tiles, dict):
        return [{"id": number, **tile} for number, tile in tiles.items() if isinstance(tile, dict)]
    return tiles


class Tileset(Thing):
    type: _Text = Field("", validation_alias="class")
    firstgid: _Gid = 1
    source: str = ""
    image: str = ""
    objectalignment: str = "unspecified"
    tiles: Annotated[Many[TiledTile], BeforeValidator(_tiles_as_listed)] = []
    terrains: Many[Thing] = []
    wangsets: Many[_WangSet] = []


class Template(BaseModel):
    object: Object
    tileset: Tileset = Tileset()


class _Class(BaseModel):
    name: _Text = ""
    properties: _Properties = Field({}, validation_alias="members")


class Project(BaseModel):
    classes: Many[_Class] = Field(validation_alias="propertyTypes")


class Map(Thing):
    width: Count = 0
    height: Count = 0
    infinite: bool = False
    tilewidth: Annotated[Positive, Field(ge=2)]
    tileheight: Annotated[Positive, Field(ge=2)]
    hexsidelength: Count = 0
    staggeraxis: Literal["x", "y"] = "y"
    staggerindex: Literal["odd", "even"] = "odd"
    tilesets: Many[Tileset] = []
    layers: Many[Layer] = Field([], max_length=MAX_LAYERS)


def load(content: bytes) -> dict[str, Any]:
    is_xml = content.lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n").startswith(b"<")
    data = tmx.as_json(xml_file.parse(content)) if is_xml else JsonFile(content).data
    return data if isinstance(data, dict) else {}


def checked(model: type[Model], data: dict[str, Any]) -> Model:
    try:
        return model.model_validate(data)
    except ValidationError as error:
        raise Refused(f"The file is damaged. {complaint(error, data)[1]}") from None
    except RecursionError:
        raise Refused("The file's properties are nested too deeply.") from None
