x-slotline: &slotline
  build: .
  init: true
  restart: unless-stopped
  environment:
    DATABASE_URL: postgres://slotline:${POSTGRES_PASSWORD}@postgres/slotline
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
    volumes:
      - home:/data

volumes:
  database:
  home:
