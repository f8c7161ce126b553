x-slotline: &slotline
  build: .
  init: true
  restart: unless-stopped
  # Settings come from the shell or from .env. An empty one counts as unset.
  environment: &settings
    DATABASE_URL: postgres://slotline:${POSTGRES_PASSWORD}@postgres/slotline
    LOG_LEVEL: ${LOG_LEVEL:-}
  depends_on:
    postgres:
      condition: service_healthy

services:
  postgres:
    image: postgres:17
    restart: unless-stopped
    command: postgres -c jit=off -c shared_buffers=256MB -c work_mem=32MB -c client_connection_check_interval=1s
    shm_size: 512mb
    environment:
      POSTGRES_USER: slotline
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD, in letters and digits}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: pg_isready -h 127.0.0.1 -U slotline
      interval: 5s

  web:
    <<: *slotline
    command: web
    environment:
      <<: *settings
      SITE_DATABASE_URL: ${SITE_DATABASE_URL:-}
      SITE_PROCESSES: ${SITE_PROCESSES:-}
    ports:
      - 127.0.0.1:3000:3000
    healthcheck:
      test:
        [
          "CMD",
          "node",
          "-e",
          "fetch(process.argv[1]).then((r) => process.exit(+!r.ok))",
          "http://127.0.0.1:3000/api/health",
        ]

  worker:
    <<: *slotline
    # "worker --live" follows the leagues' feeds: see docs/live.md.
    command: worker
    environment:
      <<: *settings
      SLOTLINE_NIGHTLY_AT: ${SLOTLINE_NIGHTLY_AT:-}
      SLOTLINE_PWHL_KEY: ${SLOTLINE_PWHL_KEY:-}
      SLOTLINE_USER_AGENT: ${SLOTLINE_USER_AGENT:-}
      SLOTLINE_REQUESTS_PER_SECOND: ${SLOTLINE_REQUESTS_PER_SECOND:-}
      SLOTLINE_FETCH_TIMEOUT_SECONDS: ${SLOTLINE_FETCH_TIMEOUT_SECONDS:-}
      SLOTLINE_NHL_WEB_URL: ${SLOTLINE_NHL_WEB_URL:-}
      SLOTLINE_NHL_STATS_URL: ${SLOTLINE_NHL_STATS_URL:-}
      SLOTLINE_NHL_REPORTS_URL: ${SLOTLINE_NHL_REPORTS_URL:-}
      SLOTLINE_PWHL_URL: ${SLOTLINE_PWHL_URL:-}
    volumes:
      - home:/data

volumes:
  database:
  home:
