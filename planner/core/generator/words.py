"""The parts that names are made of. A pattern's {plain}, {stem} and so on are each filled from `PARTS`."""


def _words(text: str) -> tuple[str, ...]:
    return tuple(text.split())


PARTS = {
    "plain": _words("""Alder Amber Ash Aspen Barley Beech Birch Black Bracken Bram Briar Bright Broad Buck Chalk Cinder
        Clay Cold Copper Crane Crow Dun Elder Elm Ember Fair Fallow Fern Flint Fox Frost Glen Gold Gorse Green Grey Hare
        Harrow Hart Haw Hazel Heron High Holly Honey Iron Ivy Kings Lark Linden Long Marl Mill Mist Moss Nether Nettle
        Oak Otter Ox Queens Raven Red Reed Rook Rose Rowan Rush Rye Sallow Salt Sedge Silver Slate Sorrel Spar Stone
        Stour Swan Tansy Thistle Thorn Wether White Willow Winter Wolf Wren Yarrow Yew"""),
    "start": _words("""Ald Amb Ard Ask Av Bal Bel Ber Bran Bren Cad Cal Car Cor Dar Del Dor Dray Eld Ell Esk Ev Fal Far
        Fen Gal Gar Gil Hal Har Hel Hol Ild Iv Kel Ken Kir Lan Lor Lyd Mal Mar Meld Morv Nar Nev Nor Or Os Pel Quen Ral
        Ren Ros Sar Sel Tal Tam Tarv Teg Thal Tor Ul Val Var Ver Wen Wil Wyn Yar"""),
    "end": _words("a an ar en ek eth ia in ith oth on or ane ael ric und wen wyn ey ery and emar"),
    "link": _words("a an en er es in ing ith o or"),
    "home": _words("bury by combe cote croft dale den field ham holt hurst leigh low stead stow thorpe ton wick worth"),
    "river": _words("ford bridge brook bourne beck wade weir water"),
    "shore": _words("haven wick ness sea strand hythe port quay cove"),
    "hill": _words("fell crag don tor ridge scar edge howe"),
    "hue": _words("""Amber Ashen Bitter Black Broken Copper Crooked Golden Grey Hollow Iron Lonely Old
        Pale Pewter Red Restless Shrouded Silent Silver Sleeping Sundered Whispering White Wild"""),
    "beast": _words("""Badger Bear Boar Crane Dragon Drake Eagle Fox Giant Goat Goose Griffin Hare Hart Heron Hound Lion
        Magpie Otter Owl Ram Raven Serpent Stag Swan Troll Wolf Wyvern"""),
    "monster": _words("Bear Boar Dragon Drake Giant Griffin Ogre Serpent Troll Witch Wolf Wyrm Wyvern"),
    "thing": _words("Anvil Barrel Bell Boot Candle Crown Drum Fiddle Horn Kettle Key Lantern Plough Sheaf Wheel"),
}

_ANY_HOME = ("{plain}{home}", "{start}{end}", "{start}{link}{home}")
PATTERNS = {
    "map": ("The {plain} Marches", "The Reach of {stem}", "The {hue} Realm", "{stem}", "The Lands of {stem}"),
    "city": ("{stem}", "{stem}", "{start}{link}gard", "{start}{link}mont"),
    "inland": ("{plain}{home}", *_ANY_HOME),
    "riverside": ("{plain}{river}", "{plain}{river}", "{start}{link}{river}", *_ANY_HOME),
    "seaside": ("{plain}{shore}", "{plain}{shore}", "{start}{link}{shore}", "{stem}"),
    "river mouth": ("{plain}mouth", "{start}{link}mouth", "Port {stem}"),
    "upland": ("{plain}{hill}", "{start}{link}{hill}", "{stem}"),
    "castle": ("{plain}guard", "Castle {stem}", "{stem} Keep", "{plain}hold"),
    "mine": ("{plain} Delve", "{stem} Mine", "{stem} Diggings"),
    "temple": ("{stem} Abbey", "Shrine of {stem}", "{plain} Priory"),
    "tower": ("{plain} Watch", "{stem}'s Tower", "The {hue} Spire"),
    "ruin": ("Old {stem}", "{stem}'s Barrow", "The {hue} Stones", "Fallen {stem}", "The {hue} Hall"),
    "cave": ("{monster}'s Den", "{stem} Caverns", "The {hue} Deep"),
    "pass": ("{beast} Pass", "{stem} Gap", "{stem}'s Stair"),
    "inn": ("The {hue} {beast}", "The {beast} and {thing}", "The {hue} {thing}", "{stem}'s Rest"),
    "sea": ("The {hue} Sea", "Sea of {stem}", "The {stem} Deeps"),
    "bay": ("Bay of {stem}", "{plain} Bay", "Gulf of {stem}", "{stem} Sound"),
    "lake": ("Lake {stem}", "{plain}mere", "{stem} Water"),
    "range": ("The {hue} Mountains", "The {plain}fells", "The {monster}'s Teeth", "{stem} Peaks", "The {stem} Range"),
    "forest": ("{plain}wood", "Forest of {stem}", "The {hue} Wood", "{stem} Weald"),
    "jungle": ("The {stem} Jungle", "The {hue} Tangle"),
    "desert": ("The {hue} Sands", "The {stem} Desert", "The {monster}'s Anvil"),
    "marsh": ("{plain} Fens", "The {stem} Marshes", "The {hue} Mire"),
    "moor": ("{plain} Moor", "{stem} Heath"),
    "snows": ("The {hue} Waste", "The Snows of {stem}"),
}
