name: dicehall

services:
  hall:
    build: .
    # Add "--lan", or "--public-url", "https://games.example.org".
    command: ["dicehall", "--no-browser", "--port", "8765"]
    # The hall then listens on this computer's loopback, and --lan gives out addresses that phones can reach.
    network_mode: host
    volumes:
      - data:/data
    init: true
    restart: unless-stopped
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]

volumes:
  data:
