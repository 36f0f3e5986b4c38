# Railway refuses a Dockerfile that declares a volume or mounts a folder in a build step, so this one does neither.
FROM node:22-slim AS build
WORKDIR /source
COPY . .
RUN npm pack --pack-destination /tmp && npm install --global --prefix /opt/game /tmp/*.tgz

FROM node:22-slim
COPY --from=build /opt/game /opt/game
COPY deploy/docker-entrypoint.sh /opt/game/
RUN install -d -o node -g node /game
# The default SQLite database is .tidewake/tidewake.db under this folder. Mount a volume here to keep it.
WORKDIR /game
ENV PATH=/opt/game/bin:$PATH NODE_ENV=production PORT=2567 TIDEWAKE_HOST=0.0.0.0
EXPOSE 2567
HEALTHCHECK --interval=10s --start-period=20s \
    CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/healthz`).then((r) => process.exit(r.ok ? 0 : 1))"]
ENTRYPOINT ["sh", "/opt/game/docker-entrypoint.sh", "tidewake"]
