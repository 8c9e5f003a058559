FROM node:22-bookworm-slim AS build
WORKDIR /app
COPY package.json package-lock.json .npmrc ./
# Our own install script would build the pages, whose source is not here yet.
RUN npm ci --workspaces=false --ignore-scripts --no-audit --no-fund && npm rebuild bun
COPY . .
RUN npm run build \
  && cp --dereference node_modules/.bin/bun bun \
  && npm prune --workspaces=false --omit=dev --omit=optional --ignore-scripts --no-audit --no-fund \
  && rm -r node_modules/bun node_modules/.bin/bun*

FROM debian:bookworm-slim
# A Hugging Face Space runs as user 1000, and mounts any lasting storage at /data.
RUN useradd --create-home --uid 1000 rumpus \
  && install --directory --owner rumpus /data \
  && printf '#!/bin/sh\nexec bun /app/src/app/cli/main.ts "$@"\n' > /usr/local/bin/rumpus \
  && chmod +x /usr/local/bin/rumpus
WORKDIR /app
COPY --from=build /app/bun /usr/local/bin/bun
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/package.json /app/LICENSE /app/NOTICES.md ./
COPY --from=build /app/src src
COPY --from=build /app/dist dist
USER 1000
ENV HOST=0.0.0.0 PORT=8108 RUMPUS_DATA=/data
EXPOSE 8108
HEALTHCHECK --interval=10s --timeout=5s --start-period=30s \
  CMD ["bun", "-e", "process.exit((await fetch(`http://127.0.0.1:${process.env.PORT}/healthz`)).ok ? 0 : 1)"]
ENTRYPOINT ["rumpus"]
