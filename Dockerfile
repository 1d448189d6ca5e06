FROM python:3.14-slim

RUN --mount=target=/source \
    pip install --no-cache-dir --constraint /source/constraints.txt '/source[postgres]'
RUN useradd --uid 1000 arcadia && install --directory --owner arcadia --mode 700 /data

USER arcadia
ENV ARCADIA_DATA=/data
WORKDIR /data
VOLUME /data
EXPOSE 8000
# A container's first process ignores SIGTERM, but Python answers Ctrl+C.
STOPSIGNAL SIGINT
HEALTHCHECK --start-period=1m \
    CMD ["python", "-c", "import urllib.request; urllib.request.urlopen('http://127.0.0.1:8000/healthz')"]
CMD ["arcadia", "serve", "--host", "0.0.0.0"]
