services:
  facedown:
    build: .
    env_file: .env
    environment:
      # These outrank .env, so that the database stays on the volume and the health check finds its port.
      FACEDOWN_DB: /data/facedown.db
      FACEDOWN_HEALTH_PORT: "8080"
    volumes:
      - data:/data
    # Discord resets a token that logs in 1,000 times in a day, so a crash loop has to end.
    # This policy does not start the bot when the machine boots: run `docker compose up -d` then.
    restart: on-failure:10
    stop_grace_period: 30s
    init: true

volumes:
  data:
