services:
  nginx:
    image: nginx:1.30-alpine
    ports:
      - "${QUESTROOM_PORT:-8000}:8000"
    # It lists the servers by their containers' names, which nginx looks up as they come and go.
    command:
      - sh
      - -ec
      - |
        cd /etc/nginx
        echo "resolver 127.0.0.11 valid=1s ipv6=off;" > servers.conf
        for number in $$(seq "${QUESTROOM_SERVERS:-1}"); do
          echo "server ${COMPOSE_PROJECT_NAME}-questroom-$$number:8000 resolve max_fails=0;"
        done >> servers.conf
        exec nginx -g "daemon off;"
    volumes:
      - ./scripts/nginx.conf:/etc/nginx/nginx.conf:ro,z
    depends_on:
      - questroom
    restart: unless-stopped

  questroom:
    build: .
    scale: ${QUESTROOM_SERVERS:-1}
    environment:
      QUESTROOM_BALANCER: nginx
      QUESTROOM_DATABASE_URL: postgresql://questroom@database/questroom
      PGPASSWORD: ${POSTGRES_PASSWORD:-questroom}
      QUESTROOM_PUBLIC_URL: ${QUESTROOM_PUBLIC_URL:-}
      QUESTROOM_TRUSTED_PROXIES: ${QUESTROOM_TRUSTED_PROXIES:-}
      QUESTROOM_CREATE_PASSWORD: ${QUESTROOM_CREATE_PASSWORD:-}
      QUESTROOM_ADMIN_PASSWORD: ${QUESTROOM_ADMIN_PASSWORD:-}
      QUESTROOM_BACKUP_FOLDER: ${QUESTROOM_BACKUP_FOLDER:-}
      QUESTROOM_BACKUP_HOURS: ${QUESTROOM_BACKUP_HOURS:-}
      QUESTROOM_BACKUP_KEEP: ${QUESTROOM_BACKUP_KEEP:-}
      QUESTROOM_NOTIFY_HOSTS: ${QUESTROOM_NOTIFY_HOSTS:-}
      QUESTROOM_RATE_LIMITS: ${QUESTROOM_RATE_LIMITS:-}
      QUESTROOM_METRICS: ${QUESTROOM_METRICS:-}
      QUESTROOM_BOT_PACE: ${QUESTROOM_BOT_PACE:-}
      QUESTROOM_HEARTBEAT: ${QUESTROOM_HEARTBEAT:-}
      QUESTROOM_IDLE_SECONDS: ${QUESTROOM_IDLE_SECONDS:-}
    volumes:
      - data:/data
    depends_on:
      database:
        condition: service_healthy
    restart: unless-stopped

  # It publishes no port, so only the services above can reach it.
  database:
    image: postgres:17-alpine
    # Enough for 25 servers.
    command: ["postgres", "-c", "max_connections=500"]
    environment:
      POSTGRES_USER: questroom
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-questroom}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, because the server that sets up a new volume listens on its socket alone.
      test: ["CMD", "pg_isready", "--host", "127.0.0.1", "--username", "questroom"]
      interval: 3s
      retries: 20
    restart: unless-stopped

volumes:
  data:
  database:
