"""A GM's list of the channels that get news."""

from collections.abc import Callable

from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_POST, require_safe

from planner import access
from planner.forms.campaigns.webhooks import NewsForm, WebhookForm
from planner.models import Webhook
from planner.queries.campaigns.webhooks import webhooks_of
from planner.services.webhooks import management
from planner.views.callers import caller
from planner.views.form_pages import form_page, objection, page_with_form, posted
from planner.views.htmx import go_to, wants_fragment


@sensitive_post_parameters("address")
@page_with_form
def page(request: HttpRequest, campaign_id: str) -> HttpResponse:
    viewer = access.viewer(caller(request), campaign_id, gm=True)
    form = WebhookForm(posted(request), list(viewer.campaign.parties.on_the_map()))

    def save() -> str:
        management.add_webhook(viewer.campaign, **form.webhook())
        messages.success(request, "The channel is added. Send a test to see that it works.")
        return request.path

    webhooks = [
        (webhook, NewsForm(initial={"kinds": webhook.kinds}, auto_id=f"%s-{webhook.id}"))
        for webhook in webhooks_of(viewer.campaign)
    ]
    context = {"viewer": viewer, "webhooks": webhooks, "has_other_hosts": bool(settings.WEBHOOK_HOSTS)}
    return form_page(request, "campaigns/webhooks/page.html", context, form, save)


@require_safe
def status(request: HttpRequest, campaign_id: str, webhook_id: str) -> HttpResponse:
    return _status_of(request, access.viewer(caller(request), campaign_id, gm=True), webhook_id)


@require_POST
def choose_news(request: HttpRequest, campaign_id: str, webhook_id: str) -> HttpResponse:
    def save(webhook: Webhook) -> None:
        form = NewsForm(request.POST)
        if form.is_valid():
            management.choose_news(webhook, form.cleaned_data["kinds"], request.POST.get("seen", "").split())
            messages.success(request, "Saved what the channel gets.")
        else:
            messages.error(request, "There is no such kind of news. Choose again.")

    return _act(request, campaign_id, webhook_id, save)


@require_POST
def send_test(request: HttpRequest, campaign_id: str, webhook_id: str) -> HttpResponse:
    return _act(request, campaign_id, webhook_id, management.send_test, stay=True)


@require_POST
def release(request: HttpRequest, campaign_id: str, webhook_id: str) -> HttpResponse:
    return _act(request, campaign_id, webhook_id, management.release)


@require_POST
def remove(request: HttpRequest, campaign_id: str, webhook_id: str) -> HttpResponse:
    return _act(request, campaign_id, webhook_id, management.remove_webhook, even_if_archived=True)


def _act(
    request: HttpRequest,
    campaign_id: str,
    webhook_id: str,
    action: Callable[[Webhook], None],
    *,
    stay: bool = False,
    even_if_archived: bool = False,
) -> HttpResponse:
    viewer = access.viewer(caller(request), campaign_id, gm=True, even_if_archived=even_if_archived)
    webhook = viewer.campaign.webhooks.filter(id=webhook_id).first()
    reason = objection(lambda: action(webhook)) if webhook else "That channel has been removed."
    if reason:
        messages.error(request, reason)
    elif stay and wants_fragment(request):
        return _status_of(request, viewer, webhook_id)
    return go_to(request, reverse("webhooks", args=[campaign_id]))


def _status_of(request: HttpRequest, viewer: access.Viewer, webhook_id: str) -> HttpResponse:
    webhook = webhooks_of(viewer.campaign).filter(id=webhook_id).first()
    return render(request, "campaigns/webhooks/status.html", {"webhook": webhook})
