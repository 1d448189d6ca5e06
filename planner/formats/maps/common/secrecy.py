"""The one rule by which every reader takes a flag: when in doubt, it is secret."""

from collections.abc import Iterable, Iterator

from planner.core.errors import quoted
from planner.core.map.hexmap import folded
from planner.core.text.figures import listed


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split(","))


_YES = _words(
    "yes,yep,yeah,y,true,t,on,1,1.0,x,+,✓,✔,☑,☒,✅,[x],ja,j,wahr,waar,sant,sann,sand,oui,vrai,sí,si,sì,s,verdadero,vero,sim,"
    "verdadeiro,tak,prawda,kyllä,tosi,ano,pravda,igen,igaz,да,истина"
)
# A cross is in neither list: some tick with it, and some deny with it.
_NO = _words(
    "no,n,false,f,off,none,0,0.0,-,–,—,☐,[],[ ],nein,falsch,nee,onwaar,nej,nei,falskt,falsk,usann,non,faux,falso,não,"
    "nope,nao,nie,fałsz,ei,epätosi,ne,nepravda,nem,hamis,нет,ложь"
)
# These mean the same under either heading.
_PUBLIC = _words("public,visible,known,shown,revealed,discovered,players,player,everyone,all,not secret,öffentlich")
_SECRET = _words("secret,hidden,private,unknown,undiscovered,gm,dm,gm only,dm only,geheim")


def yes_or_no(text: str) -> bool | None:
    """None if it does not plainly say either, as a blank does not.

    >>> yes_or_no("WAHR"), yes_or_no("Non."), yes_or_no("until day 3")
    (True, False, None)
    """
    word = _word(text)
    return True if word in _YES else False if word in _NO else None


def is_secret(text: str) -> bool:
    """For a flag such as "secret", "hidden" or "GM only". Only a blank or a plain no is public."""
    word = _word(text)
    return bool(word) and word not in _NO and word not in _PUBLIC


def is_visible(text: str) -> bool:
    """For a flag such as "visible" or "known". Only a plain yes is public."""
    word = _word(text)
    return word in _YES or word in _PUBLIC


def is_understood(text: str) -> bool:
    word = _word(text)
    return not word or any(word in words for words in (_YES, _NO, _PUBLIC, _SECRET))


def doubts(heading: str, texts: Iterable[str]) -> Iterator[str]:
    """The remark, if one is due, on all that was found under a column's heading or a property's name."""
    if unclear := [quoted(text) for text in dict.fromkeys(texts) if not is_understood(text)]:
        yield f"Under {quoted(heading)}, what is not a plain yes or no is taken to mean secret: {listed(unclear)}."


def _word(text: str) -> str:
    # A phone adds a selector to its ticks, which asks for them in colour.
    return folded(text).replace("\ufe0f", "").removesuffix(".")
