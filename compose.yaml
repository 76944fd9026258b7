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

volumes:
  data:
