services:
  facedown:
    build: .
    env_file: .env
    environment:
      # These outrank .env, so that the database stays on the volume and the health check finds its port.
      FACEDOWN_DB: /data/facedown.db
      FACEDOWN_HEALTH_PORT: "8080"
    volumes:
      # To keep it on an encrypted disk, put a folder there that uid 10001 owns in place of "data".
      - data:/data
    # The bot spaces out its own logins, so a crash loop cannot use up the 1,000 that Discord allows a day.
    restart: unless-stopped
    stop_grace_period: 30s
    init: true
    deploy:
      # More than one needs PostgreSQL, and as many FACEDOWN_SHARDS, which they share out among themselves.
      replicas: ${BOT_PROCESSES:-1}

  # docs/postgresql.md has the five lines of .env that turn this on. Until it answers, the bot exits and is
  # restarted, which spends no login.
  postgres:
    profiles: [postgres]
    image: postgres:15
    environment:
      POSTGRES_USER: facedown
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, facedown]
      interval: 5s
    restart: unless-stopped
    stop_grace_period: 30s

volumes:
  data:
  postgres:
