# Two instances that share one rate limit, behind a proxy on port 8080:
#
#   docker compose -f deploy/compose/compose.yaml up --build
name: dchess

x-instance: &instance
  build: ../..
  restart: unless-stopped
  read_only: true
  cap_drop: [ALL]
  depends_on: [redis]
  environment:
    DCHESS_REDIS_URL: redis://redis:6379/0
    DCHESS_TRUSTED_PROXIES: 172.30.64.2
    DCHESS_METRICS_ADDR: ":9090"

services:
  dchess-1: *instance
  dchess-2: *instance

  proxy:
    image: caddy:2-alpine
    restart: unless-stopped
    depends_on: [dchess-1, dchess-2]
    ports: ["8080:8080"]
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      # Certificates must outlive the container, as their issuer limits how often it gives new ones.
      - caddy-data:/data
    networks:
      default:
        # Fixed, so that the instances can trust this address and no other.
        ipv4_address: 172.30.64.2

  redis:
    image: redis:7-alpine
    restart: unless-stopped
    # Buckets are worth neither a disk nor unbounded memory.
    command: [redis-server, --save, "", --maxmemory, 64mb, --maxmemory-policy, volatile-ttl]

volumes:
  caddy-data:

networks:
  default:
    ipam:
      config:
        - subnet: 172.30.64.0/24
          ip_range: 172.30.64.128/25
