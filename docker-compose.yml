# docker compose up                     one server, at http://127.0.0.1:3000
# docker compose --profile second up    and an identical one, at http://127.0.0.1:3001

services:
  castwright: &server
    build: .
    environment:
      DATABASE_URL: postgres://castwright@postgres/castwright
      PGPASSWORD: &password ${POSTGRES_PASSWORD:-castwright}
      # Left empty, the first start makes one: docker compose logs
      ADMIN_KEY: ${ADMIN_KEY:-}
      CORS_ORIGINS: ${CORS_ORIGINS:-}
      RATE_LIMIT: ${RATE_LIMIT:-}
      WEBHOOK_HOSTS: ${WEBHOOK_HOSTS:-}
      # A proxy on the host arrives from Docker's network, never from loopback: see docs/running.md
      TRUST_PROXY: ${TRUST_PROXY:-}
    ports: ["127.0.0.1:3000:3000"]
    networks: [default, database]
    depends_on:
      postgres: { condition: service_healthy }
    restart: unless-stopped
    stop_grace_period: 45s

  castwright-2:
    <<: *server
    profiles: [second]
    ports: ["127.0.0.1:3001:3000"]

  # It publishes no port and its network is internal, so only the servers can reach it with the default password.
  postgres:
    image: postgres:17
    environment:
      POSTGRES_USER: castwright
      POSTGRES_PASSWORD: *password
    volumes: ["postgres:/var/lib/postgresql/data"]
    networks: [database]
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=castwright]
      interval: 2s
      retries: 30
    restart: unless-stopped

networks:
  database: { internal: true }

volumes:
  postgres:
