from planner.core.map.hexmap import HexMap
from planner.formats import packed
from planner.formats.maps.own_terrain import to_entry
from planner.models import Campaign, CampaignMap, MapChunk, MapLabel, MapPlace, MapRegion, MapSecret
from planner.queries.rules.campaign_rules import fitted_to
from planner.services.writing import writing


def add_map(campaign: Campaign, hexmap: HexMap, *, is_sample: bool = False) -> CampaignMap:
    with writing(campaign, campaign):
        hexmap = fitted_to(campaign, hexmap)
        grid, chunks = hexmap.grid, packed.chunks(hexmap)
        stored = CampaignMap.objects.create(
            campaign=campaign,
            name=hexmap.name,
            is_sample=is_sample,
            layout=grid.layout,
            first_column=grid.origin.column,
            first_row=grid.origin.row,
            columns=grid.columns,
            rows=grid.rows,
            size=str(hexmap.size),
            numbering=hexmap.numbering,
            terrains=list(map(to_entry, hexmap.terrains)),
            last_region_code=len(hexmap.regions.names),
        )
        MapChunk.objects.bulk_create(MapChunk(map=stored, **at._asdict(), packed=chunk) for at, chunk in chunks)
        MapPlace.objects.bulk_create(
            MapPlace(
                map=stored,
                name=place.name,
                kind=place.kind,
                notes=place.notes,
                gm_notes=place.gm_notes,
                secret=place.secret,
                rumour=place.rumour,
                landmark=place.landmark,
                cleared=place.cleared,
                **place.hex._asdict(),
            )
            for place in hexmap.places
        )
        MapLabel.objects.bulk_create(
            MapLabel(map=stored, name=label.text, **label.hex._asdict()) for label in hexmap.labels
        )
        MapSecret.objects.bulk_create(
            MapSecret(map=stored, kind=secret.kind.word, hexes=secret.hexes) for secret in hexmap.secrets
        )
        MapRegion.objects.bulk_create(
            MapRegion(map=stored, name=name, code=code) for code, name in enumerate(hexmap.regions.names, 1)
        )
    return stored
