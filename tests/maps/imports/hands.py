"""Going through the import pages as a browser does."""

from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from tests.cast import as_user


class Review:
    def __init__(self, client, address, content, name="new.json", **fields):
        self.client = client
        self.url = client.post(address, {"file": SimpleUploadedFile(name, content), **fields}).url
        self.page = client.get(self.url)

    @classmethod
    def over(cls, cast, content, name="new.json"):
        return cls(as_user(cast.gm), reverse("import-over-map", args=[cast.map.id]), content, name)

    def send(self, terrains=(), **typed):
        """`terrains` has, for a name in the file, what it becomes and whether it keeps its name."""
        form = self.page.context["form"]
        values = {field.name: field.value() for field in form} | typed
        for name in (name for name in form.names if name.row.name in terrains):
            values[name.becomes.name], values[name.keeps_name.name] = terrains[name.row.name]
        response = self.client.post(self.url, {key: value for key, value in values.items() if value is not False})
        if response.status_code == 200:
            self.page = response
        return response

    def finish(self, terrains=(), **typed):
        return self.send(terrains, **typed, **{"import": 1})
