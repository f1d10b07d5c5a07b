# Two replicas of each server, Postgres and a TLS proxy on one host. See docs/guides/go-to-production.md.
# Not run by the project's tests. It needs Docker Engine 27 or later.
name: latchkey

x-server: &server
  restart: unless-stopped
  read_only: true
  cap_drop: [ALL]
  # Requests under way get 15 s to finish.
  stop_grace_period: 20s
  deploy: { replicas: 2 }
  depends_on:
    postgres: { condition: service_healthy }

services:
  gateway:
    <<: *server
    build: { context: .., dockerfile: deploy/Dockerfile, target: gateway }
    env_file: gateway.env
    environment:
      PUBLIC_URL: https://${GATEWAY_HOST:?}
      DATABASE_URL: postgres://gateway:${GATEWAY_DB_PASSWORD:?}@postgres/gateway
      TRUSTED_PROXIES: 172.28.0.2
      CHAINS_FILE: /etc/latchkey/chains.json
    volumes:
      - ./chains.json:/etc/latchkey/chains.json:ro

  secure-site:
    <<: *server
    build: { context: .., dockerfile: deploy/Dockerfile, target: secure-site }
    env_file: secure-site.env
    environment:
      PUBLIC_URL: https://${WALLET_HOST:?}
      DATABASE_URL: postgres://wallets:${WALLETS_DB_PASSWORD:?}@postgres/wallets
      TRUSTED_PROXIES: 172.28.0.2

  postgres:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
      GATEWAY_DB_PASSWORD: ${GATEWAY_DB_PASSWORD:?}
      WALLETS_DB_PASSWORD: ${WALLETS_DB_PASSWORD:?}
    volumes:
      - postgres:/var/lib/postgresql/data
      - ./databases.sql:/docker-entrypoint-initdb.d/databases.sql:ro
    healthcheck:
      # Over TCP, which is closed while the databases are being made.
      test: [CMD, pg_isready, --host=127.0.0.1]
      interval: 2s
      retries: 30

  proxy:
    image: caddy:2
    restart: unless-stopped
    ports: ["80:80", "443:443"]
    environment:
      GATEWAY_HOST: ${GATEWAY_HOST:?}
      WALLET_HOST: ${WALLET_HOST:?}
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    networks:
      access:
      default: { ipv4_address: 172.28.0.2 }

networks:
  # On a network without IPv6, Docker relays IPv6 visitors itself, and they all arrive as the bridge's
  # address, with one quota between them. The name sorts first, so the published ports lead here.
  access:
    enable_ipv6: true
  default:
    ipam:
      # The other containers' addresses stay clear of the proxy's.
      config: [{ subnet: 172.28.0.0/24, ip_range: 172.28.0.128/25 }]

volumes:
  postgres:
  certificates:
