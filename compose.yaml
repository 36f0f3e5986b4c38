# Two game processes behind nginx, sharing Redis and Postgres. See docs/deploy.md.
#   POSTGRES_PASSWORD=… docker compose up --build

x-game: &game
  build: .
  restart: unless-stopped
  depends_on:
    postgres: { condition: service_healthy }
    redis: { condition: service_healthy }

x-settings: &settings
  DATABASE_URL: postgres://tidewake@postgres/tidewake
  PGPASSWORD: ${POSTGRES_PASSWORD:?choose a password for the database}
  REDIS_URL: redis://redis
  TIDEWAKE_TRUST_PROXY: ${PROXY_COUNT:-1}

services:
  one:
    <<: *game
    environment:
      <<: *settings
      TIDEWAKE_PUBLIC_ADDRESS: ${PUBLIC_HOST:-localhost:8080}/one

  two:
    <<: *game
    environment:
      <<: *settings
      TIDEWAKE_PUBLIC_ADDRESS: ${PUBLIC_HOST:-localhost:8080}/two

  proxy:
    image: nginx:stable-alpine
    restart: unless-stopped
    ports: ['${LISTEN:-127.0.0.1:8080}:80']
    volumes: ['./deploy/cluster.nginx.conf:/etc/nginx/conf.d/default.conf:ro']
    depends_on:
      one: { condition: service_healthy, restart: true }
      two: { condition: service_healthy, restart: true }

  postgres:
    image: postgres:17-alpine
    restart: unless-stopped
    environment:
      POSTGRES_USER: tidewake
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?choose a password for the database}
    volumes: ['heroes:/var/lib/postgresql/data']
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=tidewake]
      interval: 2s
      retries: 30

  redis:
    image: redis:7-alpine
    restart: unless-stopped
    # Matchmaking is rebuilt from the running processes, so Redis keeps nothing on disk.
    command: [redis-server, --save, '']
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 2s
      retries: 30

volumes:
  heroes:
