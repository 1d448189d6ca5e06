"""A picture's tiles, and what a drawing says of them. A party's addresses name the party, never the picture."""

from django.http import Http404, HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.cache import patch_cache_control
from django.views.decorators.http import require_safe

from planner import access
from planner.core.map.pictures.pyramid import TILE, Tile
from planner.models import CampaignMap, Party, Picture
from planner.queries.fog.knowledge import party_view
from planner.queries.maps.pictures import PictureView, gm_face, party_face
from planner.views.callers import caller

Source = dict[str, object]


@require_safe
def gm_tile(request: HttpRequest, picture_id: str) -> HttpResponse:
    return tile_of(request, PictureView(access.picture(caller(request), picture_id)))


@require_safe
def party_tile(request: HttpRequest, party_id: str) -> HttpResponse:
    return tile_of(request, party_face(access.party(caller(request), party_id)[1]))


def tile_of(request: HttpRequest, face: PictureView | None) -> HttpResponse:
    """The query gives `level`, `x` and `y`; with none, it is the one tile that holds the whole picture."""
    if face is None:
        raise Http404
    pyramid = face.picture.pyramid
    try:
        tile = Tile(*(int(request.GET.get(name) or top) for name, top in pyramid.top._asdict().items()))
    except ValueError:
        raise Http404 from None
    if tile not in pyramid:
        raise Http404
    file = face.file(tile)
    response = HttpResponse(file, content_type="image/webp") if file else HttpResponse(status=204)
    patch_cache_control(response, private=True, no_cache=True)
    return response


def whole_source(picture: Picture) -> Source:
    return _source(picture, reverse("picture-tile", args=[picture.id]))


def gm_source(stored: CampaignMap) -> Source | None:
    face = gm_face(stored)
    return whole_source(face.picture) if face else None


def party_source(party: Party, url: str) -> Source | None:
    face = party_face(party)
    return _source(face.picture, url) | {"mark": party_view(party).mark} if face else None


def _source(picture: Picture, url: str) -> Source:
    """static/js/map/layers/picture.js reads it."""
    source: Source = {"url": url, "width": picture.width, "height": picture.height}
    if picture.map:
        source |= {name: getattr(picture.placement, name) for name in ("left", "top", "across", "down")}
    return source | {"side": TILE, "topLevel": picture.pyramid.top.level}
