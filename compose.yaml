# docs/server.md#docker says how to use this. The name keeps the volumes the same when this folder's name changes.
name: arcadia

services:
  arcadia:
    build: .
    restart: unless-stopped
    environment:
      ARCADIA_URL: ${ARCADIA_URL:-}
      # Caddy's address is not fixed. This is safe only while the port below is closed to other computers.
      ARCADIA_PROXY: "*"
    ports:
      - 127.0.0.1:8000:8000
    volumes:
      - data:/data

  caddy:
    profiles: [https]
    image: caddy:2
    restart: unless-stopped
    command: [caddy, reverse-proxy, --from, "${ARCADIA_URL:-}", --to, "arcadia:8000"]
    ports:
      - 80:80
      - 443:443
    volumes:
      - certificates:/data

volumes:
  data:
  certificates:
