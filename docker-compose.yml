services:
  server:
    build: .
    restart: unless-stopped
    environment:
      DATABASE_URL: postgres://bamf@postgres:5432/bamf
      # Kept out of the URL, where some characters would need escaping.
      PGPASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD, as docs/operations.md shows}
      BAMF_OPERATOR_TOKEN: ${BAMF_OPERATOR_TOKEN:-}
      BAMF_METRICS_TOKEN: ${BAMF_METRICS_TOKEN:-}
      BAMF_POOL_SIZE: ${BAMF_POOL_SIZE:-}
      BAMF_WEBHOOK_ALLOW: ${BAMF_WEBHOOK_ALLOW:-}
      BAMF_SMTP_URL: ${BAMF_SMTP_URL:-}
      BAMF_MAIL_FROM: ${BAMF_MAIL_FROM:-}
      BAMF_PUBLIC_URL: ${BAMF_PUBLIC_URL:-}
      BAMF_LOG_LEVEL: ${BAMF_LOG_LEVEL:-info}
      BAMF_CAMPAIGN_CREATORS: ${BAMF_CAMPAIGN_CREATORS:-}
      BAMF_RATE_LIMIT: ${BAMF_RATE_LIMIT:-}
      BAMF_TRUST_PROXY: ${BAMF_TRUST_PROXY:-}
      BAMF_CORS_ORIGINS: ${BAMF_CORS_ORIGINS:-}
    ports:
      - ${BAMF_PUBLISH:-127.0.0.1:4000}:4000
    # Its own health check is the Dockerfile's.
    depends_on:
      postgres:
        condition: service_healthy

  postgres:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: bamf
      POSTGRES_DB: bamf
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD, as docs/operations.md shows}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, since the temporary server that sets up a new volume answers on the Unix socket alone.
      test: ['CMD', 'pg_isready', '--host', '127.0.0.1', '--username', 'bamf', '--dbname', 'bamf']
      interval: 5s
      timeout: 5s
      retries: 12

volumes:
  postgres:
